package dev.basalt.graphics.internal.shared;

import dev.basalt.math.Maths;

/**
 * The waves of {@link dev.basalt.effects.Water}, as both the simulation and a renderer compute them. Wave i lifts the
 * surface by {@code amplitude * profile(angle)}, where {@code profile(a) =
 * sin(a) - cos(2a) / 4} has sharp crests, wide troughs and a mean of 0.
 */
public final class Waves {
    /** The number of waves in the sum. */
    public static final int COUNT = 8;

    private static final float GRAVITY = 9.81f;

    /** Each wave's length as a share of the longest. No two have a simple ratio, so the sum never repeats. */
    private static final float[] LENGTHS = {1, 0.79f, 0.61f, 0.47f, 0.353f, 0.271f, 0.199f, 0.151f};

    private static final float[] TURNS = {0, 0.62f, -0.47f, 0.23f, -0.91f, 1.07f, -0.19f, -1.31f};

    private Waves() {}

    /** Returns a wave's amplitude in metres. All are equally steep. */
    public static float amplitude(int wave, float height) {
        return 0.21f * height * LENGTHS[wave];
    }

    /** Returns a wave's radians per metre. */
    public static float number(int wave, float length) {
        return Maths.TAU / (length * LENGTHS[wave]);
    }

    /** Returns where a wave travels, in radians from +X towards +Z. */
    public static float heading(int wave, float direction) {
        return direction + TURNS[wave];
    }

    /** Returns a wave's angle at a place and a time. It moves at the speed that its length has in deep water. */
    public static float angle(float number, float heading, double x, double z, double seconds) {
        double along = x * Maths.cos(heading) + z * Maths.sin(heading);
        // The heading is also the wave's head start, so that the crests do not all meet at zero.
        return (float) ((number * along - Math.sqrt(GRAVITY * number) * seconds + 7 * heading) % (2 * Math.PI));
    }

    /** Returns the sum of the waves. */
    public static float height(float height, float length, float direction, double x, double z, double seconds) {
        float sum = 0;
        for (int wave = 0; wave < COUNT; wave++) {
            float sine = Maths.sin(angle(number(wave, length), heading(wave, direction), x, z, seconds));
            sum += amplitude(wave, height) * (sine + 0.5f * sine * sine - 0.25f);
        }
        return sum;
    }
}
