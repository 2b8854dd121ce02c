package dev.basalt.camera;

import dev.basalt.asset.Asset;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Component;
import java.util.Objects;

/**
 * Draws its camera into a texture instead of the picture. Any material may use the texture, whose name need not be a
 * file's. It holds colours as they would appear on the screen, with mips. Targets are drawn before the picture, from the
 * lowest priority up; a camera that sees its own target sees the last frame in it.
 *
 * <pre>{@code
 * Asset<TextureData> feed = Asset.texture("security feed");
 * world.spawn(Transform.at(4, 3, 0).lookingAt(0, 0, 0), new RenderTarget(feed, 512, 288));
 * world.spawn(Transform.at(0, 2, -5), Mesh.of(Meshes.QUAD, assets.add("screen", Material.of(feed))));
 * }</pre>
 *
 * @param width in pixels
 */
@Component(value = "basalt.render-target", requires = Camera.class)
public record RenderTarget(Asset<TextureData> texture, int width, int height) {
    /** Checks that there is a texture and a size. */
    public RenderTarget {
        Objects.requireNonNull(texture, "A RenderTarget needs a texture");
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException(
                    "A render target needs at least one pixel, but is " + width + " by " + height);
        }
    }
}
