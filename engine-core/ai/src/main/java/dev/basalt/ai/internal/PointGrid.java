package dev.basalt.ai.internal;

import dev.basalt.math.Maths;
import java.util.Arrays;

/**
 * Points sorted into level squares, to find those near a place. Squares share a table by their column and row modulo
 * its side, so its size does not depend on how far apart the points are.
 */
public final class PointGrid {
    private float[] addedX = new float[64], addedZ = new float[64];
    private int[] first = new int[2];
    private int count, mask;
    private float perMetre = 1;

    /** The points in sorted order: their places, and the order in which each was added. */
    private float[] x = new float[64], z = new float[64];

    private int[] added = new int[64];

    /** The points that a search found, each with its squared distance. One thread uses it at a time. */
    public static final class Found {
        public int[] points = new int[64];
        public float[] squared = new float[64];
        public int count;

        public Found() {}
    }

    public PointGrid() {}

    public void clear() {
        count = 0;
    }

    public void add(float atX, float atZ) {
        if (count == addedX.length) {
            addedX = Arrays.copyOf(addedX, 2 * count);
            addedZ = Arrays.copyOf(addedZ, 2 * count);
            x = new float[2 * count];
            z = new float[2 * count];
            added = new int[2 * count];
        }
        addedX[count] = atX;
        addedZ[count++] = atZ;
    }

    /** Sorts what was added into squares of this size. */
    public void sort(float size) {
        perMetre = 1 / size;
        int side = 1;
        while (side * side < 2 * count) side *= 2;
        mask = side - 1;
        if (first.length <= side * side) first = new int[side * side + 1];
        Arrays.fill(first, 0, side * side + 1, 0);
        for (int i = 0; i < count; i++) first[square(i)]++;
        for (int square = 1; square <= side * side; square++) first[square] += first[square - 1];
        for (int i = count - 1; i >= 0; i--) {
            int at = --first[square(i)];
            x[at] = addedX[i];
            z[at] = addedZ[i];
            added[at] = i;
        }
    }

    /** Finds the points within a range, in an order that depends only on what was added. */
    public void find(float atX, float atZ, float range, Found found) {
        if (found.points.length < count) {
            found.points = new int[addedX.length];
            found.squared = new float[addedX.length];
        }
        int firstColumn = index(atX - range), firstRow = index(atZ - range), side = mask + 1, size = 0;
        int columns = Math.min(side, index(atX + range) - firstColumn + 1),
                rows = Math.min(side, index(atZ + range) - firstRow + 1);
        int from = firstColumn & mask, beforeWrap = Math.min(columns, side - from);
        for (int row = firstRow; row < firstRow + rows; row++) {
            int base = (row & mask) * side;
            size = collect(first[base + from], first[base + from + beforeWrap], atX, atZ, range * range, found, size);
            if (beforeWrap < columns) {
                size = collect(first[base], first[base + columns - beforeWrap], atX, atZ, range * range, found, size);
            }
        }
        found.count = size;
    }

    private int collect(int start, int end, float atX, float atZ, float limit, Found found, int before) {
        int size = before;
        int[] points = found.points;
        float[] distances = found.squared;
        for (int i = start; i < end; i++) {
            float squared = (x[i] - atX) * (x[i] - atX) + (z[i] - atZ) * (z[i] - atZ);
            // Written first and kept if near, since a branch here would be mispredicted half the time.
            points[size] = added[i];
            distances[size] = squared;
            size += squared <= limit ? 1 : 0;
        }
        return size;
    }

    private int square(int point) {
        return (index(addedZ[point]) & mask) * (mask + 1) + (index(addedX[point]) & mask);
    }

    private int index(float coordinate) {
        return (int) Math.floor(Maths.clamp(coordinate * perMetre, -1e9f, 1e9f));
    }
}
