package dev.basalt.physics.internal.geometry;

import dev.basalt.math.Maths;
import org.joml.Quaternionfc;

/** Refuses numbers from which no shape or query can be made. */
public final class Require {
    /** Sizes outside this range, in metres, are beyond what floats can collide. */
    static final float MIN_SIZE = 1e-4f, MAX_SIZE = 1e6f;

    private Require() {}

    public static float size(String what, float value) {
        if (!(value >= MIN_SIZE && value <= MAX_SIZE)) {
            throw new IllegalArgumentException(what + " must be from 0.0001 to 1000000 metres, but is " + value);
        }
        return value;
    }

    public static void finite(String what, float x, float y, float z) {
        if (!Float.isFinite(x) || !Float.isFinite(y) || !Float.isFinite(z)) {
            throw new IllegalArgumentException(what + " must be finite, but is (" + x + ", " + y + ", " + z + ")");
        }
    }

    /** Returns the factor that gives the quaternion unit length. */
    public static float rotation(String what, Quaternionfc q) {
        float length = Maths.sqrt(q.lengthSquared());
        if (!(length > 1e-6f && Float.isFinite(length))) {
            throw new IllegalArgumentException(what + " must be finite and not zero, but is (" + q.x() + ", " + q.y()
                    + ", " + q.z() + ", " + q.w() + ")");
        }
        return 1 / length;
    }

    static void coordinates(String what, float[] values) {
        for (int i = 0; i < values.length; i++) {
            if (!(Math.abs(values[i]) <= MAX_SIZE)) {
                throw new IllegalArgumentException(
                        what + "[" + i + "] must be finite and within 1000000 metres, but is " + values[i]);
            }
        }
    }

    static void points(String what, float[] values) {
        if (values.length % 3 != 0) {
            throw new IllegalArgumentException(
                    what + " must hold x, y and z of each point, but has " + values.length + " numbers");
        }
        coordinates(what, values);
    }
}
