package dev.basalt.procedural.internal;

import dev.basalt.math.Maths;
import dev.basalt.procedural.Noise;

/** Gradient noise on a square lattice. In n dimensions it peaks at half the root of n, which is divided out. */
public record Perlin(long seed) implements Noise {
    @Override
    public float at(double x, double y) {
        long i = Lattice.floor(x), j = Lattice.floor(y);
        float dx = (float) (x - i), dy = (float) (y - j), across = fade(dx);
        float low =
                Maths.lerp(Gradients.along(seed, i, j, dx, dy), Gradients.along(seed, i + 1, j, dx - 1, dy), across);
        float high = Maths.lerp(
                Gradients.along(seed, i, j + 1, dx, dy - 1),
                Gradients.along(seed, i + 1, j + 1, dx - 1, dy - 1),
                across);
        return Maths.lerp(low, high, fade(dy)) * 1.4142f;
    }

    @Override
    public float at(double x, double y, double z) {
        long i = Lattice.floor(x), j = Lattice.floor(y), k = Lattice.floor(z);
        float dx = (float) (x - i), dy = (float) (y - j), dz = (float) (z - k);
        float u = fade(dx), v = fade(dy), w = fade(dz);
        float sum = 0;
        for (int corner = 0; corner < 8; corner++) {
            int a = corner & 1, b = (corner >> 1) & 1, c = corner >> 2;
            float weight = (a == 0 ? 1 - u : u) * (b == 0 ? 1 - v : v) * (c == 0 ? 1 - w : w);
            sum += weight * Gradients.along(seed, i + a, j + b, k + c, dx - a, dy - b, dz - c);
        }
        return sum * 1.1547f;
    }

    /** Has no slope or curvature at 0 and 1, so that the lattice leaves no crease. */
    private static float fade(float t) {
        return t * t * t * (10 + t * (6 * t - 15));
    }
}
