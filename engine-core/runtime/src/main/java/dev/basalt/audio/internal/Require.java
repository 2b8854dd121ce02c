package dev.basalt.audio.internal;

/** Refuses values that cannot be played, by name. */
public final class Require {
    private Require() {}

    public static float notNegative(String what, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(what + " must be finite and not negative, but is " + value);
        }
        return value;
    }

    public static float within(String what, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", but is " + value);
        }
        return value;
    }
}
