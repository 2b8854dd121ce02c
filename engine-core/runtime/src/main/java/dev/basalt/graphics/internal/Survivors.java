package dev.basalt.graphics.internal;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rows of one range that are in view, or whose mesh is new and so has no box yet. It is reused every frame. */
final class Survivors {
    // The table's first entity and the range's first row, which order ranges however they were cut and run.
    long table;
    int firstRow;

    int rows;
    int count;
    float[] instances = new float[0];
    long[] entities = new long[0];
    long[] meshIds = new long[0];
    long[] materialIds = new long[0];
    boolean[] mirrored = new boolean[0];
    /** Filled by batching: the look of each opaque instance that is drawn, else null. */
    @Nullable
    Look[] looks = new Look[0];

    // Scratch, by row from the start of the range: the origin, how far outside the view it is, and the scale's bound.
    float[] x = new float[0];
    float[] y = new float[0];
    float[] z = new float[0];
    float[] gaps = new float[0];
    float[] scales = new float[0];

    void begin(long firstOfTable, int first, int rowCount) {
        table = firstOfTable;
        firstRow = first;
        rows = rowCount;
        count = 0;
        x = FloatArrays.grow(x, rows, 0);
        y = FloatArrays.grow(y, rows, 0);
        z = FloatArrays.grow(z, rows, 0);
        gaps = FloatArrays.grow(gaps, rows, 0);
        scales = FloatArrays.grow(scales, rows, 0);
    }

    /** Makes room for one more, whose floats begin at the index returned. */
    int reserve() {
        if (count == entities.length) {
            int capacity = Math.max(64, 2 * count);
            instances = Arrays.copyOf(instances, capacity * Instances.FLOATS);
            entities = Arrays.copyOf(entities, capacity);
            meshIds = Arrays.copyOf(meshIds, capacity);
            materialIds = Arrays.copyOf(materialIds, capacity);
            mirrored = Arrays.copyOf(mirrored, capacity);
            looks = new Look[capacity];
        }
        return count * Instances.FLOATS;
    }

    /** Keeps the instance that was just written to the reserved room. */
    void keep(long entity, long meshId, long materialId) {
        entities[count] = entity;
        meshIds[count] = meshId;
        materialIds[count] = materialId;
        mirrored[count] = Instances.isMirrored(instances, count * Instances.FLOATS);
        count++;
    }
}
