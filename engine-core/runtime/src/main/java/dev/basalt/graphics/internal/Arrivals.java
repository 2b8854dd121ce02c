package dev.basalt.graphics.internal;

import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.transform.WorldTransformColumns;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import org.joml.Vector3f;

/**
 * The rows that come to rest in one frame. They are sorted by size and then along a Z-order curve, so that whatever
 * order they were spawned in, a page holds neighbours of one size and can be culled as a whole.
 */
final class Arrivals {
    // A key holds a size class, then a place on the curve, then the index of the arrival.
    private static final int INDEX_BITS = 25;
    private static final int AXIS_BITS = 11;
    private static final int SIZE_CLASSES = 32;

    /** Lists longer than this are not kept for the next frame. */
    private static final int KEPT = 4096;

    private final Looks looks;
    private final RestingPages pages;
    private final ObjectArrayList<TableMirror> tables = new ObjectArrayList<>();
    private final IntArrayList rows = new IntArrayList();
    private final LongArrayList keys = new LongArrayList();
    private final float[] matrix = new float[Instances.MATRIX];
    private final int[] instance = new int[Instances.WORDS];
    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();
    private final Vector3f position = new Vector3f();

    Arrivals(Looks looks, RestingPages pages) {
        this.looks = looks;
        this.pages = pages;
    }

    void add(TableMirror table, int row) {
        if (rows.size() == 1 << INDEX_BITS) settle();
        if (rows.isEmpty()) {
            min.set(Float.POSITIVE_INFINITY);
            max.set(Float.NEGATIVE_INFINITY);
        }
        tables.add(table);
        rows.add(row);
        WorldTransformColumns places = table.rows.places;
        position.set(places.positionX()[row], places.positionY()[row], places.positionZ()[row]);
        min.min(position);
        max.max(position);
    }

    void settle() {
        int count = rows.size();
        if (count == 0) return;
        max.sub(min);
        float cellsPerMetre = ((1 << AXIS_BITS) - 1) / Math.max(max.get(max.maxComponent()), Float.MIN_NORMAL * 1e4f);
        keys.size(count);
        for (int i = 0; i < count; i++) keys.set(i, key(tables.get(i), rows.getInt(i), cellsPerMetre) | i);
        LongArrays.unstableSort(keys.elements(), 0, count);
        pages.reserve(count);
        for (int i = 0; i < count; i++) {
            int arrival = (int) (keys.getLong(i) & ((1 << INDEX_BITS) - 1));
            tables.get(arrival).rest(rows.getInt(arrival), instance);
        }
        tables.clear();
        rows.clear();
        keys.clear();
        tables.trim(KEPT);
        rows.trim(KEPT);
        keys.trim(KEPT);
    }

    private long key(TableMirror table, int row, float cellsPerMetre) {
        table.rows.matrix(row, matrix);
        Instances.place(matrix, 0, instance, 0);
        float radius = Instances.get(instance, Instances.SCALE)
                * looks.get(table.lookIds[row]).halfSize.length();
        // Each class is four times as large as the one before.
        long size = Math.max(0, Math.min(SIZE_CLASSES - 1, (Math.getExponent(radius) >> 1) + SIZE_CLASSES / 2));
        long curve = 0;
        for (int axis = 0; axis < 3; axis++) {
            curve |= spread((int) ((matrix[4 * axis + 3] - min.get(axis)) * cellsPerMetre)) << axis;
        }
        return (size << (3 * AXIS_BITS) | curve) << INDEX_BITS;
    }

    /** Puts two zeros between each pair of a cell number's bits. */
    private static long spread(int cell) {
        long bits = cell & ((1 << AXIS_BITS) - 1);
        bits = (bits | bits << 16) & 0x0000ff0000ffL;
        bits = (bits | bits << 8) & 0x00f00f00f00fL;
        bits = (bits | bits << 4) & 0x0c30c30c30c3L;
        return (bits | bits << 2) & 0x249249249249L;
    }
}
