package dev.basalt.tilemap;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.sprite.PixelRect;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of a texture: the picture of a tile or of an image layer.
 *
 * @param normals laid out like the texture, with the share that glows as its alpha
 */
public record MapImage(Asset<TextureData> texture, @Nullable Asset<TextureData> normals, PixelRect texels) {}
