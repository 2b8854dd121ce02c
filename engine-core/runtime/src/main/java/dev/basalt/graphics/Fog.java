package dev.basalt.graphics;

import dev.basalt.asset.Color;
import java.util.Objects;

/**
 * Fades distant things. At a height {@code y} the air's density is {@code density * exp((base - y) / thickness)}, and
 * the share of a surface's own colour that is left is {@code exp(-d)}, where {@code d} is that density summed along the
 * line of sight from {@code start} on. Fog that thins with height covers the low sky too.
 *
 * <pre>{@code
 * environment.fog(Fog.haze(0.01f).lying(0, 12));
 * }</pre>
 *
 * @param color the fog's light, usually the sky's horizon; or its tint, if it is {@code skyLit}
 * @param start the metres from the camera that stay clear
 * @param density per metre, at the height {@code base}
 * @param base a height in the whole world, which stays as the origin moves
 * @param thickness the metres of height over which it thins to 37%; infinite for fog that is the same everywhere
 * @param skyLit whether it takes the colour of the sky behind it, and so follows the time of day
 */
public record Fog(Color color, float start, float density, float base, float thickness, boolean skyLit) {
    /** Clear air. */
    public static final Fog NONE = new Fog(Color.BLACK, 0, 0);

    /** Checks the values. */
    public Fog {
        Objects.requireNonNull(color, "color");
        if (!(start >= 0 && density >= 0 && Float.isFinite(start + density))) {
            throw new IllegalArgumentException(
                    "Fog's start and density must be finite and at least 0, but are " + start + " and " + density);
        }
        if (!(Float.isFinite(base) && thickness > 0)) {
            throw new IllegalArgumentException(
                    "Fog needs a finite base and a thickness above 0, but has " + base + " and " + thickness);
        }
    }

    /** Fog of one colour that is the same at every height. */
    public Fog(Color color, float start, float density) {
        this(color, start, density, 0, Float.POSITIVE_INFINITY, false);
    }

    /** Fog that begins at {@code start} metres and hides 95% of a surface at {@code end}. */
    public static Fog between(Color color, float start, float end) {
        if (!(end > start)) throw new IllegalArgumentException("Fog must end after " + start + ", not at " + end);
        return new Fog(color, start, 3 / (end - start));
    }

    /** Fog in the colours of the sky behind it. */
    public static Fog haze(float density) {
        return new Fog(Color.WHITE, 0, density, 0, Float.POSITIVE_INFINITY, true);
    }

    /** This fog with its density at the height {@code base}, and thinning upwards. */
    public Fog lying(float base, float thickness) {
        return new Fog(color, start, density, base, thickness, skyLit);
    }
}
