package dev.basalt.procedural.internal;

import dev.basalt.math.Maths;

/** Random directions of length 1 at the points of a lattice. */
final class Gradients {
    private static final int COUNT = 64;
    private static final float[] CIRCLE = new float[2 * COUNT];
    private static final float[] SPHERE = new float[3 * COUNT];

    static {
        for (int i = 0; i < COUNT; i++) {
            CIRCLE[2 * i] = Maths.cos((i + 0.5f) * Maths.TAU / COUNT);
            CIRCLE[2 * i + 1] = Maths.sin((i + 0.5f) * Maths.TAU / COUNT);
            // A spiral that turns by the golden angle covers the sphere evenly.
            float height = 1 - (2 * i + 1f) / COUNT;
            float radius = Maths.sqrt(1 - height * height);
            SPHERE[3 * i] = radius * Maths.cos(i * 2.399963f);
            SPHERE[3 * i + 1] = height;
            SPHERE[3 * i + 2] = radius * Maths.sin(i * 2.399963f);
        }
    }

    private Gradients() {}

    /** Returns how far an offset from a lattice point goes along that point's direction. */
    static float along(long seed, long i, long j, float x, float y) {
        int at = 2 * ((int) Lattice.hash(seed, i, j, 0) & (COUNT - 1));
        return CIRCLE[at] * x + CIRCLE[at + 1] * y;
    }

    static float along(long seed, long i, long j, long k, float x, float y, float z) {
        int at = 3 * ((int) Lattice.hash(seed, i, j, k) & (COUNT - 1));
        return SPHERE[at] * x + SPHERE[at + 1] * y + SPHERE[at + 2] * z;
    }
}
