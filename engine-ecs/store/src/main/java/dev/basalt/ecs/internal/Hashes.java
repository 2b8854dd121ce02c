package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.Columns;

/** A fast 64-bit hash for telling simulation states apart. It is no defence against forgery. */
public final class Hashes {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private static final long ODD = 0xD6E8FEB86659FD93L;

    private static final int LONG_RUN = 1024;
    private static final int LONG_COLUMN = 128;

    private Hashes() {}

    public static long mix(long hash, long value) {
        // The value is scrambled first, off the chain of dependent steps, so that no simple change to one value, such
        // as its sign, can be cancelled by a simple change to the next.
        long scrambled = value * GOLDEN;
        scrambled = (scrambled ^ (scrambled >>> 32)) * ODD;
        return Long.rotateLeft(hash ^ scrambled, 27) * GOLDEN + ODD;
    }

    public static long text(long seed, String text) {
        long hash = mix(seed, text.length());
        for (int i = 0; i < text.length(); i++) hash = mix(hash, text.charAt(i));
        return hash;
    }

    public static long ints(long seed, int[] values, int from, int to) {
        long hash = mix(seed, (long) to - from);
        int i = from;
        for (; i + 1 < to; i += 2) hash = mix(hash, pair(values[i], values[i + 1]));
        return i < to ? mix(hash, values[i]) : hash;
    }

    /** Hashes a buffer's words. A long run, such as physics' caches, goes through four chains that overlap in the processor. */
    public static long words(long seed, int[] values, int count) {
        return count < LONG_RUN ? ints(seed, values, 0, count) : inChains(seed, values, 0, count);
    }

    private static long inChains(long seed, int[] values, int from, int to) {
        long a = GOLDEN, b = ODD, c = -GOLDEN, d = -ODD;
        int count = to - from, end = from + (count & -8);
        for (int i = from; i < end; i += 8) {
            a = step(a, values[i], values[i + 1]);
            b = step(b, values[i + 2], values[i + 3]);
            c = step(c, values[i + 4], values[i + 5]);
            d = step(d, values[i + 6], values[i + 7]);
        }
        return ints(mix(mix(mix(mix(mix(seed, count), a), b), c), d), values, end, to);
    }

    static long inChains(long seed, float[] values, int from, int to) {
        long a = GOLDEN, b = ODD, c = -GOLDEN, d = -ODD;
        int count = to - from, end = from + (count & -8);
        for (int i = from; i < end; i += 8) {
            a = step(a, Float.floatToIntBits(values[i]), Float.floatToIntBits(values[i + 1]));
            b = step(b, Float.floatToIntBits(values[i + 2]), Float.floatToIntBits(values[i + 3]));
            c = step(c, Float.floatToIntBits(values[i + 4]), Float.floatToIntBits(values[i + 5]));
            d = step(d, Float.floatToIntBits(values[i + 6]), Float.floatToIntBits(values[i + 7]));
        }
        return floats(mix(mix(mix(mix(mix(seed, count), a), b), c), d), values, end, to);
    }

    /** One to one in each argument, so a single changed word always shows. The turn brings its top bit down. */
    private static long step(long chain, int first, int second) {
        return Long.rotateLeft(chain + first * ODD, 29) * GOLDEN + second;
    }

    static long floats(long seed, float[] values, int from, int to) {
        long hash = seed;
        int i = from;
        for (; i + 1 < to; i += 2) {
            float low = values[i], high = values[i + 1];
            // One test finds a NaN in either.
            hash = !Float.isNaN(low + high)
                    ? mix(hash, pair(Float.floatToRawIntBits(low), Float.floatToRawIntBits(high)))
                    : mix(hash, pair(Float.floatToIntBits(low), Float.floatToIntBits(high)));
        }
        return i < to ? mix(hash, Float.floatToIntBits(values[i])) : hash;
    }

    static long longs(long seed, long[] values, int from, int to) {
        long hash = mix(seed, (long) to - from);
        for (int i = from; i < to; i++) hash = mix(hash, values[i]);
        return hash;
    }

    /** Hashes rows of every array, with all NaNs alike. */
    public static long columns(long seed, Columns columns, int from, int to) {
        long hash = seed;
        boolean many = to - from >= LONG_COLUMN;
        for (float[] values : columns.floats) {
            hash = many ? inChains(hash, values, from, to) : floats(hash, values, from, to);
        }
        for (int[] values : columns.ints) hash = many ? inChains(hash, values, from, to) : ints(hash, values, from, to);
        for (long[] values : columns.longs) hash = longs(hash, values, from, to);
        for (double[] values : columns.doubles) {
            for (int i = from; i < to; i++) hash = mix(hash, Double.doubleToLongBits(values[i]));
        }
        return hash;
    }

    private static long pair(int low, int high) {
        return Integer.toUnsignedLong(low) | ((long) high << 32);
    }
}
