package dev.basalt.ecs.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Runs the hooks that come before a component or an entity goes, once each even if they ask for the same again. */
final class RemoveHooks {
    private static final int DESPAWN = -1;

    private final Store store;
    private final List<LongConsumer> despawnHooks;
    // The removals whose hooks are running, outermost first.
    private final LongArrayList entities = new LongArrayList();
    private final IntArrayList components = new IntArrayList();
    /** How many hooks of each have started. A hook that asks for the same removal runs the rest before it happens. */
    private final IntArrayList started = new IntArrayList();

    RemoveHooks(Store store, List<LongConsumer> despawnHooks) {
        this.store = store;
        this.despawnHooks = despawnHooks;
    }

    /** Returns false if the entity is being despawned already. Otherwise it is still alive afterwards. */
    boolean beforeDespawn(long entity) {
        int depth = entities.size();
        if (enter(entity, DESPAWN) < depth) return false;
        try {
            for (int i = 0; i < despawnHooks.size(); i++) despawnHooks.get(i).accept(entity);
            // Hooks may give the entity more components. Each stays entered, so that none repeats its hooks.
            for (boolean ran = true; ran; ) {
                ran = false;
                for (Column column : store.tables.at(store.locate(entity)).columns) {
                    if (!column.component.removeHooks.isEmpty()) ran |= run(entity, column.component);
                }
            }
        } finally {
            leaveTo(depth);
        }
        return true;
    }

    /** Returns whether any hook ran. */
    boolean beforeReplace(long entity, Table source, Values values, int from, int to) {
        boolean ran = false;
        for (int i = from; i < to; i++) {
            ComponentInfo component = values.components[i];
            if (!component.removeHooks.isEmpty()
                    && source.has(component)
                    && values.lastIndexOf(component, from, to) == i) {
                beforeRemove(entity, component);
                ran = true;
            }
        }
        return ran;
    }

    void beforeRemove(long entity, ComponentInfo component) {
        int depth = entities.size();
        try {
            run(entity, component);
        } finally {
            leaveTo(depth);
        }
    }

    /** Runs the hooks that have not started yet, and returns whether there were any. */
    private boolean run(long entity, ComponentInfo component) {
        int removal = enter(entity, component.id);
        int first = started.getInt(removal);
        for (int i = first; i < component.removeHooks.size(); i = started.getInt(removal)) {
            long place = store.locate(entity);
            if (place == EntityIndex.DEAD || !store.tables.at(place).has(component)) break;
            started.set(removal, i + 1);
            component.removeHooks.get(i).accept(entity);
        }
        return started.getInt(removal) > first;
    }

    /** Returns the depth of a removal, which is added unless it is running. */
    private int enter(long entity, int component) {
        for (int i = 0; i < entities.size(); i++) {
            if (entities.getLong(i) == entity && components.getInt(i) == component) return i;
        }
        entities.add(entity);
        components.add(component);
        started.add(0);
        return entities.size() - 1;
    }

    private void leaveTo(int depth) {
        entities.size(depth);
        components.size(depth);
        started.size(depth);
    }
}
