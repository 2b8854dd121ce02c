package dev.basalt.physics;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/** The entities that an overlap found, in rising order. Reuse one, for example as a {@code @Scratch} parameter. */
public final class Overlaps {
    private final LongArrayList entities = new LongArrayList();

    /** Creates an empty list. */
    public Overlaps() {}

    /** Returns how many there are. */
    public int count() {
        return entities.size();
    }

    /** Returns one of them. */
    public long entity(int index) {
        return entities.getLong(index);
    }

    /** Returns whether an entity is among them. */
    public boolean contains(long entity) {
        return search(entity) >= 0;
    }

    /** Adds an entity, unless it is there. */
    public void add(long entity) {
        int at = search(entity);
        if (at < 0) entities.add(-at - 1, entity);
    }

    /** Empties the list. */
    public void clear() {
        entities.clear();
    }

    private int search(long entity) {
        return Arrays.binarySearch(entities.elements(), 0, entities.size(), entity);
    }

    @Override
    public String toString() {
        return entities.toString();
    }
}
