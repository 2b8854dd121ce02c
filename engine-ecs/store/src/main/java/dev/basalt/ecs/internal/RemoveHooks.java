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

    RemoveHooks(Store store, List<LongConsumer> despawnHooks) {
        this.store = store;
        this.despawnHooks = despawnHooks;
    }

    /** Returns false if the entity is being despawned already. Otherwise it is still alive afterwards. */
    boolean beforeDespawn(long entity) {
        int depth = entities.size();
        if (!enter(entity, DESPAWN)) return false;
        try {
            for (int i = 0; i < despawnHooks.size(); i++) despawnHooks.get(i).accept(entity);
            for (Column column : store.tables.at(store.locate(entity)).columns) {
                // Each stays entered, so that a later hook which removes the component does not repeat its hooks.
                if (!column.component.removeHooks.isEmpty() && enter(entity, column.component.id)) {
                    run(entity, column.component);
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
        if (!enter(entity, component.id)) return;
        try {
            run(entity, component);
        } finally {
            leaveTo(depth);
        }
    }

    private void run(long entity, ComponentInfo component) {
        for (int i = 0; i < component.removeHooks.size(); i++) {
            long place = store.locate(entity);
            if (place == EntityIndex.DEAD || !store.tables.at(place).has(component)) return;
            component.removeHooks.get(i).accept(entity);
        }
    }

    private boolean enter(long entity, int component) {
        for (int i = 0; i < entities.size(); i++) {
            if (entities.getLong(i) == entity && components.getInt(i) == component) return false;
        }
        entities.add(entity);
        components.add(component);
        return true;
    }

    private void leaveTo(int depth) {
        entities.size(depth);
        components.size(depth);
    }
}
