package dev.basalt.physics.internal.geometry;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/** A shape's name and the hash of the numbers that define it. */
record Identity(String path, long id) {
    private static final int MAX_NAMED_NUMBERS = 3;

    static Identity of(String kind, float... numbers) {
        return of(kind, numbers, new int[0]);
    }

    static Identity of(String kind, float[] numbers, int[] integers) {
        long hash = mix(kind.hashCode(), numbers.length);
        for (float number : numbers) hash = mix(hash, Float.floatToIntBits(number + 0f));
        for (int integer : integers) hash = mix(hash, integer);
        boolean brief = numbers.length <= MAX_NAMED_NUMBERS && integers.length == 0;
        return new Identity(
                "shape:" + kind + (brief ? Arrays.toString(numbers) : "#" + Long.toHexString(hash)),
                hash == 0 ? 1 : hash);
    }

    private static long mix(long hash, int value) {
        return HashCommon.murmurHash3(hash * 0x9E3779B97F4A7C15L + value + 1);
    }
}
