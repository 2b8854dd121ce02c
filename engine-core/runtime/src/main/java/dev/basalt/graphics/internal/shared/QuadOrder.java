package dev.basalt.graphics.internal.shared;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Puts quads in drawing order with a stable radix sort, which skips the bits that all keys share. */
final class QuadOrder {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final int[] starts = new int[DIGITS];

    /** From the top: 16 bits of layer, 32 of depth and 16 of order, all of which sort as unsigned. */
    private long[] keys = new long[0];

    private long[] ties = new long[0];
    private int[] sorted = new int[0];
    private int[] spare = new int[0];
    private int count;

    void clear() {
        count = 0;
    }

    void add(int layer, float depth, int order, int tie) {
        if (count == keys.length) {
            keys = Arrays.copyOf(keys, Math.max(64, count + count / 2));
            ties = Arrays.copyOf(ties, keys.length);
        }
        // Subtracting from zero also makes the two zeros one.
        int bits = Float.floatToRawIntBits(0f - depth);
        long nearness = Integer.toUnsignedLong(bits ^ (bits >> 31 | Integer.MIN_VALUE));
        keys[count] = unsignedShort(layer) << 48 | nearness << 16 | unsignedShort(order);
        ties[count++] = Integer.toUnsignedLong(tie);
    }

    /** Returns the quads' indices in drawing order, or null if they were added in it. */
    int @Nullable [] sort() {
        if (isSorted()) return null;
        if (sorted.length < count) {
            sorted = new int[keys.length];
            spare = new int[keys.length];
        }
        boolean tiesRise = true;
        for (int i = 0; i < count; i++) {
            sorted[i] = i;
            tiesRise &= i == 0 || ties[i - 1] <= ties[i];
        }
        if (!tiesRise) sortBy(ties);
        sortBy(keys);
        return sorted;
    }

    private boolean isSorted() {
        for (int i = 1; i < count; i++) {
            if (keys[i - 1] == keys[i] ? ties[i - 1] > ties[i] : Long.compareUnsigned(keys[i - 1], keys[i]) > 0) {
                return false;
            }
        }
        return true;
    }

    private void sortBy(long[] values) {
        long differing = 0;
        for (int i = 1; i < count; i++) differing |= values[i] ^ values[0];
        while (differing != 0) {
            int shift = Long.numberOfTrailingZeros(differing);
            differing &= ~((DIGITS - 1L) << shift);
            Arrays.fill(starts, 0);
            for (int i = 0; i < count; i++) starts[(int) (values[i] >>> shift) & (DIGITS - 1)]++;
            for (int digit = 0, next = 0; digit < DIGITS; digit++) {
                int size = starts[digit];
                starts[digit] = next;
                next += size;
            }
            int[] from = sorted;
            int[] to = spare;
            for (int i = 0; i < count; i++) to[starts[(int) (values[from[i]] >>> shift) & (DIGITS - 1)]++] = from[i];
            sorted = to;
            spare = from;
        }
    }

    private static long unsignedShort(int value) {
        return (long) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, value)) - Short.MIN_VALUE;
    }
}
