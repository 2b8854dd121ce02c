package dev.basalt.physics.internal.geometry;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** Divides boxes in two where each side's area times its count is least, for building a tree from the top. */
final class Splitter {
    private static final int BINS = 12;
    /** Each side gets at least one in this many, which bounds the tree's height. */
    private static final int LEAST_SHARE = 32;

    /** The boxes' indices, which each split rearranges within its range. */
    final int[] order;

    private final float[] boxes;
    /** The box around the doubled centres. */
    private final float[] centres = new float[6];

    private final float[] bins = new float[6 * BINS];
    private final int[] counts = new int[BINS];
    private final float[] costsAbove = new float[BINS];
    private final float[] side = new float[6];
    private float bestCost;
    private int bestAxis;
    private int bestBin;

    Splitter(float[] boxes) {
        this.boxes = boxes;
        order = new int[boxes.length / 6];
        Arrays.setAll(order, i -> i);
    }

    /** Returns where the second half of a range of at least two begins. */
    int split(int from, int to) {
        if (to - from == 2) return from + 1;
        Boxes.empty(centres, 0);
        for (int i = from; i < to; i++) {
            Boxes.include(centre(order[i], 0), centre(order[i], 1), centre(order[i], 2), centres, 0);
        }
        bestCost = Float.POSITIVE_INFINITY;
        int longest = 0;
        for (int axis = 0; axis < 3; axis++) {
            if (extent(axis) > extent(longest)) longest = axis;
            if (extent(axis) > 0) consider(from, to, axis);
        }
        if (bestCost == Float.POSITIVE_INFINITY) {
            int along = longest;
            IntArrays.mergeSort(order, from, to, (a, b) -> Float.compare(centre(a, along), centre(b, along)));
            return (from + to) >>> 1;
        }
        int cut = from;
        for (int i = from; i < to; i++) {
            if (bin(order[i], bestAxis) < bestBin) IntArrays.swap(order, i, cut++);
        }
        return cut;
    }

    private void consider(int from, int to, int axis) {
        Arrays.fill(counts, 0);
        for (int bin = 0; bin < BINS; bin++) Boxes.empty(bins, 6 * bin);
        for (int i = from; i < to; i++) {
            int bin = bin(order[i], axis);
            counts[bin]++;
            Boxes.union(bins, 6 * bin, boxes, 6 * order[i], bins, 6 * bin);
        }
        Boxes.empty(side, 0);
        for (int bin = BINS - 1, above = 0; bin > 0; bin--) {
            above += counts[bin];
            Boxes.union(side, 0, bins, 6 * bin, side, 0);
            costsAbove[bin] = above * Boxes.area(side, 0);
        }
        Boxes.empty(side, 0);
        for (int bin = 1, below = 0; bin < BINS; bin++) {
            below += counts[bin - 1];
            Boxes.union(side, 0, bins, 6 * (bin - 1), side, 0);
            float cost = below * Boxes.area(side, 0) + costsAbove[bin];
            if (Math.min(below, to - from - below) <= (to - from) / LEAST_SHARE || !(cost < bestCost)) continue;
            bestCost = cost;
            bestAxis = axis;
            bestBin = bin;
        }
    }

    private int bin(int box, int axis) {
        return Math.min((int) ((centre(box, axis) - centres[axis]) / extent(axis) * BINS), BINS - 1);
    }

    private float extent(int axis) {
        return centres[3 + axis] - centres[axis];
    }

    private float centre(int box, int axis) {
        return boxes[6 * box + axis] + boxes[6 * box + 3 + axis];
    }
}
