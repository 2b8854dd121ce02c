package dev.basalt.ai.internal;

import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** Hashes the inputs of a bake, so that equal inputs share a result. */
public final class Signatures {
    private Signatures() {}

    public static long mix(long hash, long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L + 0x632BE59BD9B4E019L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 29);
    }

    static long mix(long hash, float a, float b) {
        // Adding zero makes -0 and 0 alike.
        return mix(
                hash, (long) Float.floatToIntBits(a + 0f) << 32 | Integer.toUnsignedLong(Float.floatToIntBits(b + 0f)));
    }

    static long ofPlaced(long shape, Vector3fc position, Quaternionfc rotation) {
        long hash = mix(mix(shape, position.x(), position.y()), position.z(), rotation.w());
        return mix(mix(hash, rotation.x(), rotation.y()), rotation.z(), 0f);
    }
}
