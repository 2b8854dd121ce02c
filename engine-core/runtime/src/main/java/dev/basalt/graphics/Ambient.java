package dev.basalt.graphics;

import dev.basalt.asset.Color;
import java.util.Objects;

/** Light that arrives from everywhere: one colour from the half of the world above, and another from below. */
public record Ambient(Color above, Color below) {
    /** Bluish from the sky and earthy from the ground. */
    public static final Ambient DAY = new Ambient(Color.linear(0.40f, 0.47f, 0.58f), Color.linear(0.21f, 0.19f, 0.17f));
    /** No light but the sun's. */
    public static final Ambient NONE = uniform(Color.BLACK);

    /** Checks the values. */
    public Ambient {
        Objects.requireNonNull(above, "above");
        Objects.requireNonNull(below, "below");
    }

    /** The same from every direction. */
    public static Ambient uniform(Color color) {
        return new Ambient(color, color);
    }

    /** This light made brighter or dimmer. */
    public Ambient times(float factor) {
        return new Ambient(above.times(factor), below.times(factor));
    }
}
