package dev.basalt.math;

import dev.basalt.ecs.Resource;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;

/**
 * Seeded random numbers (SplitMix64). The world has one as a resource, seeded by {@code --seed} and part of every
 * snapshot.
 *
 * <p>Drawing a number changes it, so systems that draw run one at a time. A parallel system takes {@code @Read Rng} and
 * uses only {@link #hash} and {@link #hashFloat}, which change nothing.
 */
@Resource("basalt.rng")
public final class Rng {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    long seed;
    long state;

    /** Makes a generator with the seed 0. */
    public Rng() {}

    /** Makes a generator whose numbers depend only on a seed. */
    public Rng(long seed) {
        this.seed = seed;
        this.state = seed;
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    /** Draws 64 bits. */
    public long nextLong() {
        state += GOLDEN_RATIO;
        return mix(state);
    }

    /** Draws a float from 0 up to, but not including, 1. */
    public float nextFloat() {
        return unit(nextLong());
    }

    /** Draws true with a probability from 0 to 1. */
    public boolean chance(float probability) {
        return nextFloat() < probability;
    }

    /** Draws an integer from {@code min} up to, but not including, {@code end}. */
    public int range(int min, int end) {
        if (min >= end) throw emptyRange(min, end);
        // The top of a 63 by 33 bit product, so the bias is below 2^-31 and every call makes exactly one draw.
        return min + (int) Math.multiplyHigh(nextLong() >>> 1, 2 * ((long) end - min));
    }

    /** Draws a float from {@code min} up to, but not including, {@code end}; {@code min} if the two are equal. */
    public float range(float min, float end) {
        if (!(min <= end) || Float.isInfinite(min) || Float.isInfinite(end)) throw emptyRange(min, end);
        return Math.max(min, Math.min(Maths.lerp(min, end, nextFloat()), Math.nextDown(end)));
    }

    /** Draws from the normal distribution with mean 0 and standard deviation 1. */
    public float gaussian() {
        return Maths.sqrt(-2 * Maths.log(1 - nextFloat())) * Maths.cos(Maths.TAU * nextFloat());
    }

    /** Draws a unit vector, with every direction equally likely, into {@code dest}, and returns it. */
    public Vector3f direction(Vector3f dest) {
        float y = 2 * nextFloat() - 1;
        float radius = Maths.sqrt(1 - y * y);
        float angle = Maths.TAU * nextFloat();
        return dest.set(radius * Maths.cos(angle), y, radius * Maths.sin(angle));
    }

    /** Draws one element of a list. */
    public <T> T pick(List<T> choices) {
        if (choices.isEmpty()) throw new IllegalArgumentException("Cannot pick from an empty list");
        return choices.get(range(0, choices.size()));
    }

    /** Puts a list in a random order. */
    public void shuffle(List<?> list) {
        for (int last = list.size() - 1; last > 0; last--) Collections.swap(list, last, range(0, last + 1));
    }

    /**
     * Returns 64 random bits that depend only on the seed and the arguments.
     *
     * @param entity usually an entity's id, though any key will do
     * @param tick the current tick, or a constant for a value that lasts
     * @param purpose tells apart several numbers for the same entity and tick
     */
    public long hash(long entity, long tick, int purpose) {
        // The entity goes in last, so that the rest can be hoisted out of a loop over rows.
        long shared = mix(mix(mix(seed + GOLDEN_RATIO) + tick * GOLDEN_RATIO) + purpose * GOLDEN_RATIO);
        return mix(shared + entity * GOLDEN_RATIO);
    }

    /** Returns {@link #hash} as a float from 0 up to, but not including, 1. */
    public float hashFloat(long entity, long tick, int purpose) {
        return unit(hash(entity, tick, purpose));
    }

    private static float unit(long bits) {
        return (bits >>> 40) * 0x1p-24f;
    }

    private static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    private static IllegalArgumentException emptyRange(Number min, Number end) {
        return new IllegalArgumentException("Cannot draw a number from " + min + " up to " + end);
    }
}
