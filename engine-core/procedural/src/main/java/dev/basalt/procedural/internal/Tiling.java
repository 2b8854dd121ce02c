package dev.basalt.procedural.internal;

import dev.basalt.math.Maths;
import dev.basalt.procedural.Noise;

/** Octaves of random values on lattices that wrap around the unit square. In space, Z is as fine as X and does not wrap. */
public record Tiling(long seed, int across, int down, int octaves) implements Noise {
    private static final float GAIN = 0.55f;

    public Tiling {
        if (across < 1 || down < 1 || octaves < 1 || octaves > 24) {
            throw new IllegalArgumentException(
                    "A tiling noise needs at least 1 feature each way and 1 to 24 octaves, not " + across + " by "
                            + down + " and " + octaves);
        }
    }

    @Override
    public float at(double x, double y) {
        return layer(x, y, Long.MIN_VALUE);
    }

    @Override
    public float at(double x, double y, double z) {
        long k = Lattice.floor(z * across);
        return Maths.lerp(layer(x, y, k), layer(x, y, k + 1), ease(z * across - k));
    }

    private float layer(double x, double y, long k) {
        float sum = 0, total = 0, amplitude = 1;
        for (int octave = 0; octave < octaves; octave++) {
            long columns = (long) across << octave, rows = (long) down << octave;
            // Shifted, so that the lattices do not line up.
            double u = x + 0.37 * octave, v = y + 0.19 * octave;
            u = (u - Math.floor(u)) * columns;
            v = (v - Math.floor(v)) * rows;
            long left = (long) u, top = (long) v;
            float s = ease(u - left), t = ease(v - top);
            // Rounding can bring a coordinate just below 0 up to 1.
            if (left == columns) left = 0;
            if (top == rows) top = 0;
            long right = left + 1 == columns ? 0 : left + 1, bottom = top + 1 == rows ? 0 : top + 1;
            float upper = Maths.lerp(value(octave, left, top, k), value(octave, right, top, k), s);
            float lower = Maths.lerp(value(octave, left, bottom, k), value(octave, right, bottom, k), s);
            sum += amplitude * Maths.lerp(upper, lower, t);
            total += amplitude;
            amplitude *= GAIN;
        }
        return 2 * sum / total - 1;
    }

    private float value(int octave, long i, long j, long k) {
        return Lattice.unit(Lattice.hash(seed + octave, i, j, k), 0);
    }

    private static float ease(double share) {
        return Maths.smoothstep(0, 1, (float) share);
    }
}
