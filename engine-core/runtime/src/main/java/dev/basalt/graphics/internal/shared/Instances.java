package dev.basalt.graphics.internal.shared;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The layout of an instance, which is how the device sees an entity's mesh. Floats are stored as their bits.
 *
 * <pre>
 * 0 to 11   the three rows of the world matrix
 * 12, 13    the tint as four half floats
 * 14        the batch: twice the look's id, plus 1 if the matrix mirrors
 * 15        the length of the matrix's longest axis
 * 16 to 27  moving instances only: the three rows of the last frame's matrix
 * </pre>
 */
public final class Instances {
    /** The ints of a resting instance. */
    public static final int WORDS = 16;
    /** The ints of a moving instance. */
    public static final int MOVING_WORDS = 28;
    /** The ints of a matrix. */
    public static final int MATRIX = 12;
    /** Where the tint is. */
    public static final int TINT = 12;
    /** Where the batch is. */
    public static final int BATCH = 14;
    /** Where the longest axis's length is. */
    public static final int SCALE = 15;
    /** The batch of an empty slot. */
    public static final int NO_BATCH = -1;

    private static final int HALF_ONE = 0x3c00;
    private static final float LARGEST_HALF = 65504;

    private Instances() {}

    /** Writes a matrix, given by rows, and the batch and scale that follow from it. */
    public static void place(float[] m, int look, int[] dest, int at) {
        for (int i = 0; i < MATRIX; i++) dest[at + i] = Float.floatToRawIntBits(m[i]);
        float determinant = m[0] * (m[5] * m[10] - m[6] * m[9])
                - m[1] * (m[4] * m[10] - m[6] * m[8])
                + m[2] * (m[4] * m[9] - m[5] * m[8]);
        dest[at + BATCH] = 2 * look + (determinant < 0 ? 1 : 0);
        float x = Vector3f.lengthSquared(m[0], m[4], m[8]);
        float y = Vector3f.lengthSquared(m[1], m[5], m[9]);
        float z = Vector3f.lengthSquared(m[2], m[6], m[10]);
        dest[at + SCALE] = Float.floatToRawIntBits((float) Math.sqrt(Math.max(x, Math.max(y, z))));
    }

    /** Subtracts an offset from an instance's position. */
    public static void shift(int[] words, int at, Vector3fc offset) {
        for (int axis = 0; axis < 3; axis++) {
            int word = at + 4 * axis + 3;
            words[word] = Float.floatToRawIntBits(get(words, word) - offset.get(axis));
        }
    }

    /** Returns two channels of a tint as one word. What is below 1 stays below 1. */
    public static int pack(float low, float high) {
        return half(low) | half(high) << Short.SIZE;
    }

    /** Returns whether the instance's tint has an alpha below 1. */
    public static boolean seeThrough(int[] words, int at) {
        return words[at + TINT + 1] >>> Short.SIZE < HALF_ONE;
    }

    /** Returns the float at an index. */
    public static float get(int[] words, int index) {
        return Float.intBitsToFloat(words[index]);
    }

    /** Returns one coordinate of the middle of the instance's box in the world. */
    public static float center(int[] words, int at, Look look, int axis) {
        int row = at + 4 * axis;
        Vector3fc local = look.center();
        return get(words, row) * local.x()
                + get(words, row + 1) * local.y()
                + get(words, row + 2) * local.z()
                + get(words, row + 3);
    }

    /** Returns half the extent of the instance's box along one axis of the world. */
    public static float reach(int[] words, int at, Look look, int axis) {
        int row = at + 4 * axis;
        Vector3fc half = look.halfSize();
        return Math.abs(get(words, row)) * half.x()
                + Math.abs(get(words, row + 1)) * half.y()
                + Math.abs(get(words, row + 2)) * half.z();
    }

    private static int half(float value) {
        if (!(value > 0)) return 0;
        // The product has the half's exponent, subnormal ones too, so that only the mantissa needs rounding.
        int rounded = (Float.floatToRawIntBits(Math.min(value, LARGEST_HALF) * 0x1p-112f) + 0x1000) >> 13;
        return value < 1 ? Math.min(rounded, HALF_ONE - 1) : rounded;
    }
}
