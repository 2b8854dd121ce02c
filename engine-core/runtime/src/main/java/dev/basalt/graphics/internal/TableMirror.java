package dev.basalt.graphics.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.graphics.internal.shared.Instances;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;

/**
 * Remembers what each row of one table was when it was last looked at, and so turns "this block may have changed" into
 * the entities that really came, went or changed. A row either rests, in a slot of the pages, or moves.
 *
 * <p>A row that changes starts to move at once. A new one that stands still rests at once, and any other once two
 * checks in a row have found it the same.
 */
final class TableMirror {
    /** The rows that the ECS marks as changed together. */
    static final int BLOCK = 256;

    static final int MOVING = -1;

    /** The frames between two checks of a block; a power of two. */
    static final int CHECK_PERIOD = 32;

    /** The fingerprint of a row that has not been checked since it came or its look loaded. */
    private static final int UNCHECKED = 0;

    /** The fingerprint of a row that is not known to stand still. Real ones are odd. */
    private static final int UNSETTLED = 2;

    final MeshRows rows;
    final Trail trail = new Trail();

    /** The blocks that may have changed since the last frame. */
    final BitSet dirty = new BitSet();

    /** The blocks whose transforms may have. */
    final BitSet moved = new BitSet();

    /** The blocks that have moving rows. */
    final BitSet restless = new BitSet();

    int size;

    /** The table's size in this frame, which {@link #update} takes on. */
    int newSize;

    int[] slots = new int[0];
    int[] lookIds = new int[0];
    int[] movingInBlock = new int[0];

    private final Looks looks;
    private final RestingPages pages;
    private final Arrivals arrivals;
    private final float[] matrix = new float[Instances.MATRIX];
    private long[] entities = new long[0];
    private int[] fingerprints = new int[0];

    TableMirror(MeshRows rows, Looks looks, RestingPages pages, Arrivals arrivals) {
        this.rows = rows;
        this.looks = looks;
        this.pages = pages;
        this.arrivals = arrivals;
    }

    /**
     * Catches up with the table, and hands the rows that come to rest to the arrivals.
     *
     * @param rebased whether the origin has moved, after which a still row may differ from its slot by rounding
     */
    void update(int frame, boolean rebased) {
        resize();
        for (int block = moved.nextSetBit(0); block >= 0 && block < blocks(size); block = moved.nextSetBit(block + 1)) {
            if (movingInBlock[block] < Math.min(BLOCK, size - block * BLOCK)) dirty.set(block);
        }
        moved.clear();
        if (looks.anyOutdated) dirty.set(0, blocks(size));
        if (looks.anyArrived) dirty.or(restless);
        for (int block = dirty.nextSetBit(0); block >= 0 && block < blocks(size); block = dirty.nextSetBit(block + 1)) {
            compare(block, frame, rebased);
        }
        dirty.clear();
        for (int block = restless.nextSetBit(0); block >= 0; block = restless.nextSetBit(block + 1)) {
            if (((block + frame) & (CHECK_PERIOD - 1)) == 0) check(block);
        }
    }

    /** Hands the rows in pages with many holes to the arrivals, which pack them again. */
    void leaveSparsePages() {
        for (int row = 0; row < size; row++) {
            if (slots[row] != MOVING && pages.inSparsePage(slots[row])) {
                wake(row);
                arrivals.add(this, row);
            }
        }
    }

    /** Puts a row in the pages. {@code instance} is scratch. */
    void rest(int row, int[] instance) {
        rows.matrix(row, matrix);
        rows.write(row, matrix, lookIds[row], instance, 0);
        slots[row] = pages.add(instance, entities[row]);
        countMoving(row, -1);
    }

    long entity(int row) {
        return entities[row];
    }

    private static int blocks(int rowCount) {
        return (rowCount + BLOCK - 1) / BLOCK;
    }

    private void resize() {
        for (int row = newSize; row < size; row++) {
            vacate(row);
            countMoving(row, -1);
        }
        if (newSize > entities.length) {
            int capacity = Math.max(newSize, entities.length + entities.length / 2);
            entities = Arrays.copyOf(entities, capacity);
            slots = Arrays.copyOf(slots, capacity);
            lookIds = Arrays.copyOf(lookIds, capacity);
            fingerprints = Arrays.copyOf(fingerprints, capacity);
            movingInBlock = Arrays.copyOf(movingInBlock, blocks(capacity));
        }
        for (int row = size; row < newSize; row++) {
            slots[row] = MOVING;
            countMoving(row, 1);
            dirty.set(row / BLOCK);
        }
        size = newSize;
    }

    private void compare(int block, int frame, boolean rebased) {
        long[] present = rows.meshes.entities();
        long[] meshIds = rows.meshes.data();
        long[] materialIds = rows.meshes.material();
        float[] alphas = rows.meshes.tintA();
        KnownLook look = null;
        for (int row = block * BLOCK, end = Math.min(size, row + BLOCK); row < end; row++) {
            if (look == null || look.meshId != meshIds[row] || look.materialId != materialIds[row]) {
                look = lookOf(row);
            }
            if (entities[row] != present[row] || lookIds[row] != look.id()) {
                if (entities[row] != Entities.NONE) vacate(row);
                entities[row] = present[row];
                lookIds[row] = look.id();
                fingerprints[row] = UNCHECKED;
                look.users++;
            } else if (slots[row] != MOVING && (look.outdated || !matchesSlot(row))) {
                fingerprints[row] = look.outdated || rebased ? UNCHECKED : UNSETTLED;
                trail.rested(row, frame - 1, pages.words(), slots[row] * Instances.WORDS);
                wake(row);
            }
            if (alphas[row] < 1) look.faded = true;
            if (fingerprints[row] == UNCHECKED && look.ready()) {
                if (mayRest(row, look)) arrivals.add(this, row);
                fingerprints[row] = UNSETTLED;
            }
        }
    }

    private KnownLook lookOf(int row) {
        KnownLook last = entities[row] == Entities.NONE ? null : looks.get(lookIds[row]);
        boolean same = last != null
                && last.meshId == rows.meshes.data()[row]
                && last.materialId == rows.meshes.material()[row];
        return same ? Objects.requireNonNull(last) : looks.of(rows.meshes, row);
    }

    private void check(int block) {
        for (int row = block * BLOCK, end = Math.min(size, row + BLOCK); row < end; row++) {
            if (slots[row] != MOVING || fingerprints[row] == UNCHECKED) continue;
            int print = rows.isStill(row) ? fingerprint(row) : UNSETTLED;
            boolean same = print != UNSETTLED && print == fingerprints[row];
            if (same && mayRest(row, looks.get(lookIds[row]))) arrivals.add(this, row);
            fingerprints[row] = print;
        }
    }

    private boolean mayRest(int row, KnownLook look) {
        if (look.sorted() || !(rows.meshes.tintA()[row] >= 1) || !rows.isStill(row)) return false;
        rows.matrix(row, matrix);
        // One instance that is nowhere would spoil its page's box.
        float sum = 0;
        for (float value : matrix) sum += value * value;
        return Float.isFinite(sum * look.radius * look.radius);
    }

    /** An odd hash of the row's matrix and tint. */
    private int fingerprint(int row) {
        rows.matrix(row, matrix);
        int hash = 31 * rows.redAndGreen(row) + rows.blueAndAlpha(row);
        for (float value : matrix) hash = HashCommon.mix(hash + Float.floatToRawIntBits(value));
        return hash | 1;
    }

    private boolean matchesSlot(int row) {
        rows.matrix(row, matrix);
        int[] words = pages.words();
        int at = slots[row] * Instances.WORDS;
        for (int i = 0; i < Instances.MATRIX; i++) {
            if (Instances.get(words, at + i) != matrix[i]) return false;
        }
        return words[at + Instances.TINT] == rows.redAndGreen(row)
                && words[at + Instances.TINT + 1] == rows.blueAndAlpha(row);
    }

    private void wake(int row) {
        pages.remove(slots[row]);
        slots[row] = MOVING;
        countMoving(row, 1);
    }

    /** Leaves the row moving, and with no entity. */
    private void vacate(int row) {
        if (slots[row] != MOVING) wake(row);
        looks.get(lookIds[row]).users--;
        entities[row] = Entities.NONE;
        trail.forget(row);
    }

    private void countMoving(int row, int more) {
        int block = row / BLOCK;
        movingInBlock[block] += more;
        restless.set(block, movingInBlock[block] > 0);
        if (movingInBlock[block] == 0) trail.release(block);
    }
}
