package dev.basalt.sprite.internal.tiled;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.Color;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData;
import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.internal.aseprite.AsepriteLoader;
import dev.basalt.tilemap.MapImage;
import dev.basalt.tilemap.MapProperties;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The images of one map. Most are assets of their own; those that have to be changed become parts of the map. */
final class Images {
    private final LoadContext map;
    private final Map<List<String>, MapImage> known = new HashMap<>();

    Images(LoadContext map) {
        this.map = map;
    }

    /** Returns the whole of an owner's image, or null if it has none. */
    @Nullable
    MapImage of(Element owner, MapProperties properties, LoadContext file) {
        Element image = owner.child("image");
        if (image == null) return null;
        if (image.child("data") != null) throw image.bad("is embedded in the file; save it as a file of its own");
        if (image.text("source", "").isEmpty()) return null;
        String path = file.resolve(image.text("source", ""));
        String normals = properties.text("normals", "");
        return known.computeIfAbsent(
                List.of(path, image.text("trans", ""), normals), key -> load(image, path, normals));
    }

    private MapImage load(Element image, String path, String normalsPath) {
        if (!map.exists(path)) throw image.bad(path + " is missing");
        LoadContext content = map.open(path);
        String label = "image/" + known.size();
        AsepriteLoader.Still still = Reading.within(
                path,
                () -> AsepriteLoader.isAseprite(content.bytes())
                        ? AsepriteLoader.still(content)
                        : new AsepriteLoader.Still(decode(content), null));
        TextureData colour = still.colour();
        TextureData surface = normalsPath.isEmpty()
                ? still.surface()
                : Reading.within(normalsPath, () -> withoutAlpha(decode(map.open(normalsPath)), null));
        Color transparent = image.color("trans");
        Asset<TextureData> texture = transparent == null && !AsepriteLoader.isAseprite(content.bytes())
                ? map.dependency(TextureData.class, path)
                : map.part(TextureData.class, label, transparent == null ? colour : withoutAlpha(colour, transparent));
        // The size in the map is not trusted, since it goes stale when the image is redrawn.
        return new MapImage(
                texture,
                surface == null ? null : map.part(TextureData.class, label + "/normals", surface),
                new PixelRect(0, 0, colour.width(), colour.height()));
    }

    private static TextureData decode(LoadContext content) {
        for (AssetLoader<?> loader : ServiceLoader.load(AssetLoader.class)) {
            if (loader.type() != TextureData.class || !loader.recognizes(content.bytes())) continue;
            try {
                return (TextureData) loader.load(content);
            } catch (IOException e) {
                throw new BasaltException("cannot be read: " + e.getMessage());
            }
        }
        throw new BasaltException("is no image that can be read; save it as PNG");
    }

    /** Clears the alpha of the texels of one colour, or with null of all. */
    private static TextureData withoutAlpha(TextureData image, @Nullable Color only) {
        if (image.format().compressed()) {
            throw new BasaltException("a compressed image cannot have a transparent colour or be a normal map");
        }
        ByteBuffer texels = ByteBuffer.allocate(image.width() * image.height() * 4);
        image.toRgba8().level(0).get(texels.array());
        int key = only == null ? -1 : only.toSrgb();
        for (int at = 0; at < texels.limit(); at += 4) {
            if (only == null || texels.getInt(at) >>> 8 == key) texels.put(at + 3, (byte) 0);
        }
        return TextureData.rgba8(image.width(), image.height(), texels.array());
    }
}
