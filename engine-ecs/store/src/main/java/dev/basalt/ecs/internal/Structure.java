package dev.basalt.ecs.internal;

import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.InsertCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.LongConsumer;

/**
 * Spawns and despawns entities, and moves them between tables.
 *
 * <p>Each change runs its checks, then its remove hooks, then changes the tables, and last runs its add hooks. Hooks
 * may change anything, the entity too, so its place is looked up again after each.
 */
public final class Structure {
    private static final Object[] DISABLED = {new Disabled()};

    public final List<LongConsumer> despawnHooks = new ArrayList<>();
    private final Store store;
    private final RowWriter rows;
    private final RemoveHooks removeHooks;
    /** A stack, since a hook may spawn while an outer call still needs its values. */
    private final Values given = new Values();

    Structure(Store store) {
        this.store = store;
        rows = new RowWriter(store);
        removeHooks = new RemoveHooks(store, despawnHooks);
    }

    public long spawn(Object[] components) {
        int from = push(components);
        try {
            return spawn(Entities.NONE, given, from, given.size);
        } finally {
            given.truncate(from);
        }
    }

    /** Spawns with a range of values, under an id that was reserved or else a new one. */
    long spawn(long reserved, Values values, int from, int to) {
        Table table = target(store.tables.empty, values, from, to);
        EntityIndex index = indexToSpawnIn(table);
        check(reserved != Entities.NONE ? reserved : index.peek(), values, from, to);
        int row = rows.prepare(null, table, values, from, to);
        long entity = reserved != Entities.NONE ? reserved : index.reserve();
        table.append(entity, store.version);
        index.add(entity, table.id, row);
        store.moves++;
        if (table.objects.length > 0) rows.storeObjects(entity, null, table, values, from, to);
        announceSpawn(entity, table);
        return entity;
    }

    public long[] spawnBatch(int count, Object[] components) {
        if (count < 0) throw new IllegalArgumentException("Cannot spawn " + count + " entities");
        int from = push(components);
        try {
            int to = given.size;
            Table table = target(store.tables.empty, given, from, to);
            EntityIndex index = indexToSpawnIn(table);
            if (count == 0) return new long[0];
            check(index.peek(), given, from, to);
            long[] entities = rows.appendBatch(count, table, index, given, from, to);
            store.moves++;
            for (long entity : entities) announceSpawn(entity, table);
            return entities;
        } finally {
            given.truncate(from);
        }
    }

    public void insert(long entity, Object[] components) {
        int from = push(components);
        try {
            insert(entity, given, from, given.size);
        } finally {
            given.truncate(from);
        }
    }

    void insert(long entity, Values values, int from, int to) {
        long place = locateToWrite(entity);
        Table source = store.tables.at(place);
        Table table = target(source, values, from, to);
        if (table.local != source.local) {
            throw new IllegalArgumentException("Cannot give a local component to the simulated entity "
                    + Entities.describe(entity) + ". Spawn a local entity with it instead.");
        }
        check(entity, values, from, to);
        if (removeHooks.beforeReplace(entity, source, values, from, to)) {
            place = store.locate(entity);
            if (place == EntityIndex.DEAD) return;
            source = store.tables.at(place);
            table = target(source, values, from, to);
        }
        if (table == source) {
            rows.replace(table, EntityIndex.row(place), values, from, to);
        } else {
            rows.copy(source, EntityIndex.row(place), table);
            rows.prepare(source, table, values, from, to);
            rows.move(entity, source, EntityIndex.row(place), table);
        }
        if (table.objects.length > 0) rows.storeObjects(entity, source, table, values, from, to);
        announceInsert(entity, source, table, values, from, to);
    }

    public boolean remove(long entity, ComponentInfo component) {
        if (entity == Entities.NONE) return false;
        store.requireWritable(entity);
        long place = store.locate(entity);
        if (place == EntityIndex.DEAD || !store.tables.at(place).has(component)) return false;
        Table source = store.tables.at(place);
        Table table = store.tables.without(source, component);
        if (!component.removeHooks.isEmpty()) {
            removeHooks.beforeRemove(entity, component);
            place = store.locate(entity);
            if (place == EntityIndex.DEAD || !store.tables.at(place).has(component)) return true;
            source = store.tables.at(place);
            table = store.tables.without(source, component);
        }
        rows.copy(source, EntityIndex.row(place), table);
        rows.move(entity, source, EntityIndex.row(place), table);
        if (source.objects.length > 0) rows.storeObjects(entity, source, table, given, 0, 0);
        EntityLog.record(component.removals, entity);
        return true;
    }

    public void setEnabled(long entity, boolean enabled) {
        boolean disabled = store.tables.at(locateToWrite(entity)).disabled;
        if (enabled) {
            remove(entity, store.disabledTag);
        } else if (!disabled) {
            insert(entity, DISABLED);
        }
    }

    public boolean despawn(long entity) {
        if (entity == Entities.NONE) return false;
        store.requireWritable(entity);
        EntityIndex index = store.indexOf(entity);
        long place = index.locate(entity);
        if (place == EntityIndex.DEAD) return false;
        Table table = store.tables.at(place);
        if (removeHooks.watchDespawn(table)) {
            if (!removeHooks.beforeDespawn(entity)) return false;
            place = index.locate(entity);
            table = store.tables.at(place);
        }
        if (table.objects.length > 0) store.objects.delete(entity);
        table.removeRow(EntityIndex.row(place), index, store.version);
        index.remove(entity);
        store.moves++;
        for (Column column : table.columns) EntityLog.record(column.component.removals, entity);
        return true;
    }

    private int push(Object[] components) {
        store.requireUnlocked();
        int from = given.size;
        try {
            for (Object component : components) given.add(component, store.registry);
        } catch (RuntimeException e) {
            given.truncate(from);
            throw e;
        }
        return from;
    }

    private long locateToWrite(long entity) {
        if (entity != Entities.NONE) store.requireWritable(entity);
        long place = store.locate(entity);
        if (place == EntityIndex.DEAD) {
            throw new NoSuchElementException("Entity " + Entities.describe(entity) + " is not alive");
        }
        return place;
    }

    private EntityIndex indexToSpawnIn(Table table) {
        store.requireWritable(table.local, "a new entity");
        return table.local ? store.local : store.simulated;
    }

    private Table target(Table source, Values values, int from, int to) {
        Table table = source;
        for (int i = from; i < to; i++) table = store.tables.with(table, values.components[i]);
        return table;
    }

    private static void check(long entity, Values values, int from, int to) {
        for (int i = from; i < to; i++) {
            List<InsertCheck<Object>> checks = values.components[i].checks;
            if (checks.isEmpty() || values.lastIndexOf(values.components[i], from, to) != i) continue;
            Object value = values.get(i);
            for (int c = 0; c < checks.size(); c++) checks.get(c).check(entity, value);
        }
    }

    private void announceSpawn(long entity, Table table) {
        for (Column column : table.columns) EntityLog.record(column.component.additions, entity);
        for (Column column : table.columns) runAddHooks(entity, column.component);
    }

    private void announceInsert(long entity, Table source, Table table, Values values, int from, int to) {
        for (Column column : table.columns) {
            if (!column.component.additions.isEmpty() && !source.has(column.component)) {
                EntityLog.record(column.component.additions, entity);
            }
        }
        for (Column column : table.columns) {
            ComponentInfo component = column.component;
            if (component.addHooks.isEmpty()) continue;
            if (!source.has(component) || values.lastIndexOf(component, from, to) >= 0) runAddHooks(entity, component);
        }
    }

    private void runAddHooks(long entity, ComponentInfo component) {
        for (int i = 0; i < component.addHooks.size(); i++) {
            long place = store.locate(entity);
            if (place == EntityIndex.DEAD || !store.tables.at(place).has(component)) return;
            component.addHooks.get(i).accept(entity);
        }
    }
}
