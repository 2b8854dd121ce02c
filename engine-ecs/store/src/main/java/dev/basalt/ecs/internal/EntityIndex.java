package dev.basalt.ecs.internal;

import java.util.Arrays;
import java.util.List;

/**
 * Gives out the ids of either the simulated or the local entities, and knows where each one's row is.
 *
 * <p>An id is {@code local:1 at bit 62, generation:22 at bit 32, index:32}. The slot at that index is the entity's
 * place, {@code generation:22, table:16, row:26}, so that a look-up costs one cache miss. Generations start at 1, and
 * an index is retired when they run out.
 */
public final class EntityIndex {
    public static final long LOCAL_BIT = 1L << 62;
    public static final long DEAD = -1;

    static final int MAX_ROWS = 1 << 26;
    static final int MAX_TABLES = 1 << 16;
    private static final int TABLE_SHIFT = 26;
    private static final int GENERATION_SHIFT = 42;
    private static final int LAST_GENERATION = (1 << 22) - 2;
    private static final long NEXT_GENERATION = 1L << 32;

    /** More than any game retires, since each takes four million spawns. */
    private static final int MAX_RETIRED = 1 << 22;

    private final long realmBit;
    private long[] places = new long[0];
    /** The ids that despawned entities left for their successors; the last is given out first. */
    private long[] free = new long[0];

    private int freeCount;
    private int indexCount;
    private int alive;

    EntityIndex(boolean local) {
        realmBit = local ? LOCAL_BIT : 0;
    }

    public static long generation(long entity) {
        return (entity & ~LOCAL_BIT) >>> 32;
    }

    public static int row(long place) {
        return (int) place & (MAX_ROWS - 1);
    }

    static int table(long place) {
        return (int) (place >>> TABLE_SHIFT) & (MAX_TABLES - 1);
    }

    public int alive() {
        return alive;
    }

    long locate(long entity) {
        int index = (int) entity;
        long[] slots = places;
        if (index < 0 || index >= slots.length) return DEAD;
        long place = slots[index];
        return place >>> GENERATION_SHIFT == generation(entity) ? place : DEAD;
    }

    long peek() {
        return freeCount > 0 ? free[freeCount - 1] : realmBit | NEXT_GENERATION | indexCount;
    }

    /**
     * Takes an id that stays dead until {@link #add}. It leaves the places alone, which other threads may be reading.
     */
    long reserve() {
        return freeCount > 0 ? free[--freeCount] : realmBit | NEXT_GENERATION | indexCount++;
    }

    void add(long entity, int table, int row) {
        if ((int) entity >= places.length) growPlaces((int) entity + 1);
        move(entity, table, row);
        alive++;
    }

    void move(long entity, int table, int row) {
        places[(int) entity] = (generation(entity) << GENERATION_SHIFT) | ((long) table << TABLE_SHIFT) | row;
    }

    void remove(long entity) {
        places[(int) entity] = DEAD;
        alive--;
        release(entity);
    }

    /** Gives back an id that is not alive. */
    void release(long entity) {
        if (generation(entity) == LAST_GENERATION) return;
        if (freeCount == free.length) free = Arrays.copyOf(free, 2 * freeCount + 16);
        free[freeCount++] = entity + NEXT_GENERATION;
    }

    void copyFrom(EntityIndex other) {
        // With room to spare, or a snapshot that is reused would double as soon as the world had one more entity.
        if (places.length < other.indexCount) growPlaces(other.indexCount + other.indexCount / 8);
        // An id that was reserved and never spawned has no place yet.
        int placed = Math.min(other.indexCount, other.places.length);
        System.arraycopy(other.places, 0, places, 0, placed);
        Arrays.fill(places, placed, Math.min(places.length, Math.max(indexCount, other.indexCount)), DEAD);
        if (free.length < other.freeCount) free = new long[other.free.length];
        System.arraycopy(other.free, 0, free, 0, other.freeCount);
        freeCount = other.freeCount;
        indexCount = other.indexCount;
        alive = other.alive;
    }

    int indexCount() {
        return indexCount;
    }

    long[] freeIds() {
        return Arrays.copyOf(free, freeCount);
    }

    /** Fills a new index from stored data, and refuses ids that clash or could never have been given out. */
    void rebuild(int indices, long[] freeIds, List<TableImage> tables) {
        long accounted =
                freeIds.length + tables.stream().mapToLong(table -> table.size).sum();
        if (indices < accounted || indices > accounted + MAX_RETIRED) {
            throw new IllegalArgumentException(accounted + " entities cannot fill " + indices + " indices");
        }
        indexCount = indices;
        growPlaces(indices);
        for (TableImage table : tables) {
            for (int row = 0; row < table.size; row++) add(unused(table.entities[row]), table.tableId, row);
        }
        // Placing the free ids for a moment finds any that are listed twice.
        for (long id : freeIds) move(unused(id), 0, 0);
        for (long id : freeIds) places[(int) id] = DEAD;
        free = freeIds;
        freeCount = freeIds.length;
    }

    private long unused(long entity) {
        long generation = entity >>> 32;
        int index = (int) entity;
        if (generation < 1
                || generation > LAST_GENERATION
                || index < 0
                || index >= indexCount
                || places[index] != DEAD) {
            throw new IllegalArgumentException("The entity id " + Long.toHexString(entity) + " is invalid or repeated");
        }
        return entity;
    }

    /** Hashes what decides future ids. Places are left out, since table numbers depend on history. */
    long hash(long seed) {
        return Hashes.longs(Hashes.mix(seed, indexCount), free, 0, freeCount);
    }

    long sizeInBytes() {
        return 8L * indexCount + 8L * freeCount;
    }

    private void growPlaces(int needed) {
        int before = places.length;
        places = Arrays.copyOf(places, Math.max(needed, 2 * before + 16));
        Arrays.fill(places, before, places.length, DEAD);
    }
}
