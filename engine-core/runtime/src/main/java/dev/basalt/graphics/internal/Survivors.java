package dev.basalt.graphics.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rows of one range that are in view, or whose mesh is new and so has no box yet. It is reused every frame. */
final class Survivors {
    /** The rows measured at a time: few enough for the scratch arrays to stay in the first-level cache. */
    static final int BLOCK = 512;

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

    // Scratch, by row from the start of a block: the origin, how far outside the view it is, and the scale's bound.
    final float[] x = new float[BLOCK];
    final float[] y = new float[BLOCK];
    final float[] z = new float[BLOCK];
    final float[] gaps = new float[BLOCK];
    final float[] scales = new float[BLOCK];

    void begin(long firstOfTable, int first, int rowCount) {
        table = firstOfTable;
        firstRow = first;
        rows = rowCount;
        count = 0;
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
