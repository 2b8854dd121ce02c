package dev.basalt.editor.internal;

import dev.basalt.ecs.Entities;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.function.LongPredicate;

/** The selected entities, in the order in which they were chosen. The last is the active one. */
public final class Selection {
    private final LongLinkedOpenHashSet entities = new LongLinkedOpenHashSet();
    private int version;

    public int size() {
        return entities.size();
    }

    public boolean isEmpty() {
        return entities.isEmpty();
    }

    public boolean contains(long entity) {
        return entities.contains(entity);
    }

    /** Returns the entity that was chosen last, or {@link Entities#NONE}. */
    public long active() {
        return entities.isEmpty() ? Entities.NONE : entities.lastLong();
    }

    public long[] toArray() {
        return entities.toLongArray();
    }

    /** Returns a number that changes whenever the selection does. */
    public int version() {
        return version;
    }

    /** Selects these and no others. */
    public void set(long... chosen) {
        entities.clear();
        version++;
        for (long entity : chosen) add(entity);
    }

    /** Adds an entity, or makes it the active one if it is selected already. */
    public void add(long entity) {
        if (entity == Entities.NONE) return;
        entities.addAndMoveToLast(entity);
        version++;
    }

    public void toggle(long entity) {
        if (entities.remove(entity)) version++;
        else add(entity);
    }

    public void removeIf(LongPredicate unwanted) {
        if (entities.removeIf(unwanted)) version++;
    }
}
