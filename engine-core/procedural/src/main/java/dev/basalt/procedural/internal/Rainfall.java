package dev.basalt.procedural.internal;

import dev.basalt.math.Maths;
import dev.basalt.procedural.Erosion;

/** Runs drops over one grid. A drop moves one sample's width in each step, and soil is measured in metres of depth. */
public final class Rainfall {
    private static final int MOST_STEPS = 32;
    /** The share of its direction that a drop keeps, which carries it over small bumps. */
    private static final float INERTIA = 0.2f;
    /** The shares of its spare capacity, and of its excess load, that a drop takes up or lets fall in a step. */
    private static final float PICK_UP = 0.25f;

    private static final float LET_FALL = 0.2f;

    private final Erosion erosion;
    private final float[] heights;
    private final int columns;
    private final int rows;
    private final float spacing;

    public Rainfall(Erosion erosion, float[] heights, int columns, float spacing) {
        this.erosion = erosion;
        this.heights = heights;
        this.columns = columns;
        this.spacing = spacing;
        rows = heights.length / columns;
    }

    /**
     * Rains on a grid that starts at a sample of the endless one. Drops depend only on their place, so tiles that overlap
     * get the same rain. Each round lets one drop fall on each block of 16 samples, so that no side wears first.
     */
    public void fall(long firstColumn, long firstRow) {
        long seed = Lattice.mix(erosion.seed());
        for (int round = 0; round < 16 * erosion.rain(); round++) {
            for (int row = (int) -(firstRow & 3); row < rows; row += 4) {
                for (int column = (int) -(firstColumn & 3); column < columns; column += 4) {
                    long hash = Lattice.hash(seed, firstColumn + column, firstRow + row, round);
                    float x = column + 4 * Lattice.unit(hash, 0), z = row + 4 * Lattice.unit(hash, 1);
                    if (isInside(x, z)) run(x, z);
                }
            }
        }
    }

    private boolean isInside(float x, float z) {
        return x >= 1 && x < columns - 2 && z >= 1 && z < rows - 2;
    }

    private void run(float startX, float startZ) {
        float x = startX, z = startZ, headingX = 0, headingZ = 0, load = 0;
        for (int step = 0; step < MOST_STEPS; step++) {
            int at = ((int) z) * columns + (int) x;
            float u = x - (int) x, v = z - (int) z;
            float near = heights[at + 1] - heights[at], far = heights[at + columns + 1] - heights[at + columns];
            float slopeX = near + (far - near) * v;
            float slopeZ = heights[at + columns] - heights[at] + (far - near) * u;
            float slope = Maths.length(slopeX, slopeZ);
            if (slope == 0) break;
            headingX = headingX * INERTIA - slopeX / slope * (1 - INERTIA);
            headingZ = headingZ * INERTIA - slopeZ / slope * (1 - INERTIA);
            float length = Maths.length(headingX, headingZ);
            headingX /= length;
            headingZ /= length;
            float nextX = x + headingX, nextZ = z + headingZ;
            if (!isInside(nextX, nextZ)) break;
            float fall = height(x, z) - height(nextX, nextZ);
            // The drop dries up as it goes, so that it lays its load down gradually.
            float water = Math.min(1, 2 - 2f * (step + 1) / MOST_STEPS);
            float capacity = Math.min(Math.max(fall, 0), spacing) * water * erosion.strength();
            float taken = fall < 0
                    ? -Math.min(load, -fall)
                    : load > capacity ? (capacity - load) * LET_FALL : Math.min((capacity - load) * PICK_UP, fall);
            add(x, z, -taken);
            load += taken;
            x = nextX;
            z = nextZ;
        }
        add(x, z, load);
    }

    private float height(float x, float z) {
        int at = ((int) z) * columns + (int) x;
        float u = x - (int) x;
        return Maths.lerp(
                Maths.lerp(heights[at], heights[at + 1], u),
                Maths.lerp(heights[at + columns], heights[at + columns + 1], u),
                z - (int) z);
    }

    /** Shares soil among nine samples by a quadratic B-spline, whose weights sum to 1. Fewer would dig pits. */
    private void add(float x, float z, float soil) {
        int column = Math.round(x), row = Math.round(z);
        float u = x - column, v = z - row;
        for (int j = -1; j <= 1; j++) {
            float share = soil * weight(j, v);
            int at = (row + j) * columns + column;
            for (int i = -1; i <= 1; i++) heights[at + i] += share * weight(i, u);
        }
    }

    private static float weight(int side, float offset) {
        float reach = 0.5f + side * offset;
        return side == 0 ? 0.75f - offset * offset : reach * reach / 2;
    }
}
