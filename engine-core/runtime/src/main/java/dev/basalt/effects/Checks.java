package dev.basalt.effects;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The checks that effects share. Each message names the value and what it may be. */
final class Checks {
    private Checks() {}

    static void finite(String what, float value) {
        if (!Float.isFinite(value)) throw new IllegalArgumentException(what + " must be finite, but is " + value);
    }

    static void atLeastZero(String what, double value) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(what + " must be finite and at least 0, but is " + value);
        }
    }

    static void between(String what, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", but is " + value);
        }
    }

    static Vector3fc copy(String what, Vector3fc vector) {
        if (!vector.isFinite()) {
            throw new IllegalArgumentException(
                    what + " must be finite, but is (" + vector.x() + ", " + vector.y() + ", " + vector.z() + ")");
        }
        return new Vector3f(vector);
    }
}
