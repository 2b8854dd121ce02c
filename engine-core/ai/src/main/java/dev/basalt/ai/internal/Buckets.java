package dev.basalt.ai.internal;

import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** A grid that lists, for each square, the polygons whose boxes touch it. Squares of a row are next to each other in the list. */
final class Buckets {
    private static final float PADDING = 0.01f;

    final int[] polygons;

    private final int[] first;
    private final float leastX, leastZ, perMetre;
    private final int columns, rows;

    Buckets(int[] firstSide, float[] sides, float size, int mostAcross) {
        int count = firstSide.length - 1;
        float[] all = count == 0 ? new float[4] : box(sides, 0, firstSide[count]);
        leastX = all[0];
        leastZ = all[1];
        perMetre = 1 / Math.max(size, Math.max(all[2] - all[0], all[3] - all[1]) / mostAcross);
        columns = (int) ((all[2] - leastX) * perMetre) + 1;
        rows = (int) ((all[3] - leastZ) * perMetre) + 1;
        first = new int[columns * rows + 1];
        IntArrayList pairs = new IntArrayList();
        for (int polygon = 0; polygon < count; polygon++) {
            float[] box = box(sides, firstSide[polygon], firstSide[polygon + 1]);
            for (int row = row(box[1]); row <= row(box[3]); row++) {
                for (int square = row * columns + column(box[0]); square <= row * columns + column(box[2]); square++) {
                    first[square]++;
                    pairs.add(square);
                    pairs.add(polygon);
                }
            }
        }
        for (int square = 1; square < first.length; square++) first[square] += first[square - 1];
        polygons = new int[pairs.size() / 2];
        for (int i = pairs.size() - 2; i >= 0; i -= 2) polygons[--first[pairs.getInt(i)]] = pairs.getInt(i + 1);
    }

    private static float[] box(float[] sides, int firstSide, int endSide) {
        float[] box = {Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE};
        for (int at = firstSide * Polygons.SIDE; at < endSide * Polygons.SIDE; at += Polygons.SIDE) {
            box[0] = Math.min(box[0], sides[at] - PADDING);
            box[1] = Math.min(box[1], sides[at + 2] - PADDING);
            box[2] = Math.max(box[2], sides[at] + PADDING);
            box[3] = Math.max(box[3], sides[at + 2] + PADDING);
        }
        return box;
    }

    int column(float x) {
        return Maths.clamp((int) ((x - leastX) * perMetre), 0, columns - 1);
    }

    int row(float z) {
        return Maths.clamp((int) ((z - leastZ) * perMetre), 0, rows - 1);
    }

    /** Returns where a square's polygons begin, which is where those of the square before it end. */
    int first(int column, int row) {
        return first[row * columns + column];
    }
}
