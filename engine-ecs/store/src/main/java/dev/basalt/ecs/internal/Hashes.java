package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.Columns;

/** A fast 64-bit hash for telling simulation states apart. It is no defence against forgery. */
public final class Hashes {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private static final long ODD = 0xD6E8FEB86659FD93L;

    private Hashes() {}

    public static long mix(long hash, long value) {
        // The value is scrambled first, off the chain of dependent steps, so that no simple change to one value (such
        // as
        // its sign) can be cancelled by a simple change to the next.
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

    static long floats(long seed, float[] values, int from, int to) {
        long hash = seed;
        int i = from;
        for (; i + 1 < to; i += 2) {
            hash = mix(hash, pair(Float.floatToIntBits(values[i]), Float.floatToIntBits(values[i + 1])));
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
        for (float[] values : columns.floats) hash = floats(hash, values, from, to);
        for (int[] values : columns.ints) hash = ints(hash, values, from, to);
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
