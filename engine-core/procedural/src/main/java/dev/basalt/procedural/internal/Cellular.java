package dev.basalt.procedural.internal;

import dev.basalt.math.Maths;
import dev.basalt.procedural.Noise;

/** Measures the way to points of which each unit square or cube holds one. */
public record Cellular(long seed, Measure measure) implements Noise {
    /** Points in cells further than this from the sample's own are too far to matter. */
    private static final int REACH = 2;

    public enum Measure {
        DISTANCE,
        EDGE,
        VALUE
    }

    @Override
    public float at(double x, double y) {
        return search(x, y, 0, false);
    }

    @Override
    public float at(double x, double y, double z) {
        return search(x, y, z, true);
    }

    private float search(double x, double y, double z, boolean solid) {
        long i = Lattice.floor(x), j = Lattice.floor(y), k = Lattice.floor(z);
        float fx = (float) (x - i), fy = (float) (y - j), fz = (float) (z - k);
        float nearest = Float.MAX_VALUE;
        float second = Float.MAX_VALUE;
        long owner = 0;
        for (int nc = 0; nc <= (solid ? 2 * REACH : 0); nc++) {
            for (int nb = 0; nb <= 2 * REACH; nb++) {
                for (int na = 0; na <= 2 * REACH; na++) {
                    int a = outwards(na), b = outwards(nb), c = outwards(nc);
                    if (gap(a, fx) + gap(b, fy) + gap(c, fz) >= (measure == Measure.EDGE ? second : nearest)) continue;
                    long hash = Lattice.hash(seed, i + a, j + b, k + c);
                    float dx = a + Lattice.unit(hash, 0) - fx, dy = b + Lattice.unit(hash, 1) - fy;
                    float dz = solid ? c + Lattice.unit(hash, 2) - fz : 0;
                    float squared = dx * dx + dy * dy + dz * dz;
                    second = Math.min(second, Math.max(nearest, squared));
                    if (squared < nearest) owner = hash;
                    nearest = Math.min(nearest, squared);
                }
            }
        }
        float unit = switch (measure) {
            case DISTANCE -> Maths.sqrt(nearest);
            case EDGE -> Maths.sqrt(second) - Maths.sqrt(nearest);
            case VALUE -> Lattice.unit(Lattice.mix(owner), 0);
        };
        return 2 * Math.min(unit, 1) - 1;
    }

    /** Counts 0, 1, -1, 2, -2, so that near cells rule far ones out. */
    private static int outwards(int n) {
        return n % 2 == 0 ? -n / 2 : (n + 1) / 2;
    }

    /** Returns the square of the way to a cell along one axis. */
    private static float gap(int cell, float from) {
        float gap = cell > 0 ? cell - from : cell < 0 ? from - cell - 1 : 0;
        return gap * gap;
    }
}
