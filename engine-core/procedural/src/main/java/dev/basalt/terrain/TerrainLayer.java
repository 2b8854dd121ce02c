package dev.basalt.terrain;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.procedural.Heights;
import org.jspecify.annotations.Nullable;

/**
 * One kind of ground, such as grass or rock.
 *
 * @param color its colour, which multiplies its texture
 * @param texture a picture that tiles, or null. It is laid from above, and from the side on cliffs
 * @param size the metres after which the texture repeats
 * @param roughness from 0, a mirror, to 1
 */
public record TerrainLayer(Color color, @Nullable Asset<TextureData> texture, float size, float roughness) {
    /** Where a layer lies. It must depend on its arguments alone, and be safe to call from several threads. */
    @FunctionalInterface
    public interface Cover {
        /**
         * Returns how much the layer hides those under it, from 0 to 1.
         *
         * @param x the place, as for {@link Heights}
         * @param slope the ground's angle from level, in radians
         */
        float at(double x, double z, float height, float slope);
    }

    /** Checks the values. */
    public TerrainLayer {
        if (!(size >= 0.01f && size <= 1024 && roughness >= 0 && roughness <= 1)) {
            throw new IllegalArgumentException(
                    "A layer needs a size from 0.01 to 1024 and a roughness from 0 to 1, not " + size + " and "
                            + roughness);
        }
    }

    /** Returns a matt layer of one colour. */
    public static TerrainLayer of(Color color) {
        return new TerrainLayer(color, null, 1, 0.95f);
    }

    /** Returns a matt layer whose texture repeats after so many metres. */
    public static TerrainLayer of(Asset<TextureData> texture, float size) {
        return new TerrainLayer(Color.WHITE, texture, size, 0.95f);
    }

    /** Returns this layer in another colour. */
    public TerrainLayer color(Color value) {
        return new TerrainLayer(value, texture, size, roughness);
    }

    /** Returns this layer with another roughness. */
    public TerrainLayer roughness(float value) {
        return new TerrainLayer(color, texture, size, value);
    }
}
