package dev.basalt.graphics;

import dev.basalt.asset.Color;
import java.util.Objects;

/**
 * Fades distant things. The share of a surface's own colour that is left at a distance {@code d} beyond {@code start}
 * is {@code exp(-density * (d - start))}.
 *
 * @param color usually the sky's horizon
 * @param start the metres from the camera that stay clear
 * @param density per metre
 */
public record Fog(Color color, float start, float density) {
    /** Clear air. */
    public static final Fog NONE = new Fog(Color.BLACK, 0, 0);

    /** Checks the values. */
    public Fog {
        Objects.requireNonNull(color, "color");
        if (!(start >= 0 && density >= 0 && Float.isFinite(start + density))) {
            throw new IllegalArgumentException(
                    "Fog's start and density must be finite and at least 0, but are " + start + " and " + density);
        }
    }

    /** Fog that begins at {@code start} metres and hides 95% of a surface at {@code end}. */
    public static Fog between(Color color, float start, float end) {
        if (!(end > start)) throw new IllegalArgumentException("Fog must end after " + start + ", not at " + end);
        return new Fog(color, start, 3 / (end - start));
    }
}
