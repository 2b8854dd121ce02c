package dev.basalt.procedural.internal;

import dev.basalt.math.Maths;
import dev.basalt.procedural.Erosion;
import dev.basalt.procedural.Heights;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Endless ground plus the change that erosion made to it. Tiles overlap: the outer part of the margin, which lacks the rain
 * from beyond it, is left out, and across the inner part one tile fades into the next.
 */
public final class ErodedTiles implements Heights {
    private static final int CORE = 128;
    private static final int MARGIN = 24;
    private static final int FADE = 10;
    private static final int SIDE = CORE + 2 * MARGIN;
    /** A tile's slot follows from its place, so a lookup takes no lock and tiles far behind are replaced. */
    private static final int SLOTS = 16;

    private final Erosion erosion;
    private final Heights ground;
    private final float spacing;
    private final AtomicReferenceArray<Tile> tiles = new AtomicReferenceArray<>(SLOTS * SLOTS);

    public ErodedTiles(Erosion erosion, Heights ground, float spacing) {
        this.erosion = erosion;
        this.ground = ground;
        this.spacing = spacing;
    }

    @Override
    public float at(double x, double z) {
        double column = x / spacing, row = z / spacing;
        float change = 0;
        for (long j = Lattice.floor((row - FADE) / CORE); j <= Lattice.floor((row + FADE) / CORE); j++) {
            for (long i = Lattice.floor((column - FADE) / CORE); i <= Lattice.floor((column + FADE) / CORE); i++) {
                float u = (float) (column - i * CORE), v = (float) (row - j * CORE);
                change += weight(u) * weight(v) * sample(tile(i, j).changes(), u + MARGIN, v + MARGIN);
            }
        }
        return ground.at(x, z) + change;
    }

    private static float weight(float inTile) {
        return Maths.smoothstep(-FADE, FADE, Math.min(inTile, CORE - inTile));
    }

    private Tile tile(long i, long j) {
        int slot = Math.floorMod(j, SLOTS) * SLOTS + Math.floorMod(i, SLOTS);
        Tile known = tiles.get(slot);
        if (known != null && known.i == i && known.j == j) return known;
        Tile made = new Tile(i, j);
        return tiles.compareAndSet(slot, known, made) ? made : tile(i, j);
    }

    private static float sample(float[] values, float u, float v) {
        int at = ((int) v) * SIDE + (int) u;
        float t = u - (int) u;
        return cubic(
                across(values, at - SIDE, t),
                across(values, at, t),
                across(values, at + SIDE, t),
                across(values, at + 2 * SIDE, t),
                v - (int) v);
    }

    private static float across(float[] values, int at, float t) {
        return cubic(values[at - 1], values[at], values[at + 1], values[at + 2], t);
    }

    /** The Catmull-Rom spline from b to c. */
    private static float cubic(float a, float b, float c, float d, float t) {
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }

    private final class Tile {
        final long i;
        final long j;
        private volatile float @Nullable [] changes;

        Tile(long i, long j) {
            this.i = i;
            this.j = j;
        }

        float[] changes() {
            float[] known = changes;
            return known != null ? known : erode();
        }

        private synchronized float[] erode() {
            float[] known = changes;
            if (known != null) return known;
            long firstColumn = i * CORE - MARGIN, firstRow = j * CORE - MARGIN;
            float[] before = new float[SIDE * SIDE];
            for (int at = 0; at < before.length; at++) {
                long column = firstColumn + at % SIDE, row = firstRow + at / SIDE;
                before[at] = ground.at((double) column * spacing, (double) row * spacing);
            }
            float[] after = before.clone();
            new Rainfall(erosion, after, SIDE, spacing).fall(firstColumn, firstRow);
            for (int at = 0; at < after.length; at++) after[at] -= before[at];
            changes = after;
            return after;
        }
    }
}
