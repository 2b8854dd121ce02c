package dev.basalt.ecs.internal;

import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Spawns and despawns entities, and moves them between tables.
 *
 * <p>Each change runs its checks, then its remove hooks, then changes the tables, and last runs its add hooks. Hooks
 * may change anything, the entity too, so its place is looked up again after each.
 */
public final class Structure {
    private static final Values NO_VALUES = new Values();
    private static final Object[] DISABLED = {new Disabled()};

    public final Checks checks;
    final List<LongConsumer> despawnHooks = new ArrayList<>();
    private final Store store;
    private final RowWriter rows;
    private final RemoveHooks removeHooks;
    /** The types in the latest direct call, which the next is likely to repeat. The array is never changed. */
    private ComponentInfo[] latestTypes = {};

    private @Nullable RepeatedSpawn latestSpawn;
    private @Nullable RepeatedDespawn latestDespawn;
    private @Nullable RepeatedMove latestInsert;
    private @Nullable RepeatedMove latestRemove;

    Structure(Store store) {
        this.store = store;
        checks = new Checks(store);
        rows = new RowWriter(store);
        removeHooks = new RemoveHooks(store, despawnHooks);
    }

    void forgetShortcuts() {
        latestTypes = new ComponentInfo[0];
        latestSpawn = null;
        latestDespawn = null;
        latestInsert = null;
        latestRemove = null;
        checks.forget();
    }

    public long spawn(Object[] components) {
        RepeatedSpawn repeated = latestSpawn;
        long entity = repeated == null ? Entities.NONE : repeated.spawn(components);
        return entity != Entities.NONE ? entity : spawnAnew(components);
    }

    private long spawnAnew(Object[] components) {
        store.requireUnlocked();
        ComponentInfo[] typesBefore = latestTypes;
        Values values = resolve(components);
        Table table = target(store.tables.empty, values, 0, values.size);
        if (latestTypes == typesBefore
                && latestTypes.length > 0
                && !table.watched
                && !table.hasImplied
                && !table.hasInterpolated
                && table.objects.length == 0) {
            latestSpawn = new RepeatedSpawn(store, table, latestTypes);
        }
        return spawn(Entities.NONE, values, 0, values.size);
    }

    /** Spawns with a range of values, under an id that was reserved or else a new one. */
    long spawn(long reserved, Values values, int from, int to) {
        Table table = target(store.tables.empty, values, from, to);
        EntityIndex index = indexToSpawnIn(table);
        if (table.watched) checks.run(reserved != Entities.NONE ? reserved : index.peek(), table, values, from, to);
        rows.prepare(null, table, values, from, to);
        long entity = reserved != Entities.NONE ? reserved : index.reserve();
        index.add(entity, table.id, table.append(entity, store.version));
        store.moves++;
        if (table.objects.length > 0) rows.storeObjects(entity, null, table, values, from, to);
        if (table.watched) announceSpawn(entity, table);
        return entity;
    }

    public long[] spawnBatch(int count, Object[] components) {
        if (count < 0) throw new IllegalArgumentException("Cannot spawn " + count + " entities");
        Values values = resolve(components);
        Table table = target(store.tables.empty, values, 0, values.size);
        EntityIndex index = indexToSpawnIn(table);
        if (count == 0) return new long[0];
        checks.run(index.peek(), table, values, 0, values.size);
        long[] entities = rows.appendBatch(count, table, index, values, 0, values.size);
        store.moves++;
        for (int i = 0; table.watched && i < count; i++) announceSpawn(entities[i], table);
        return entities;
    }

    public void insert(long entity, Object[] components) {
        RepeatedMove repeated = latestInsert;
        if (repeated == null || !repeated.insert(entity, components)) insertAnew(entity, components);
    }

    private void insertAnew(long entity, Object[] components) {
        if (components.length == 1 && addOne(entity, components[0])) return;
        Values values = resolve(components);
        insert(entity, values, 0, values.size);
    }

    /** The short way for the commonest insert: one more record, of the latest call's type, that nothing watches. */
    private boolean addOne(long entity, @Nullable Object value) {
        if (latestTypes.length != 1 || value == null || value.getClass() != latestTypes[0].type) return false;
        ComponentInfo component = latestTypes[0];
        long place = locateToWrite(entity);
        Table source = store.tables.at(place);
        Table table = store.tables.with(source, component);
        boolean onlyThat = table.columns.length == source.columns.length + 1 && table.local == source.local;
        if (!onlyThat || component.watched || table.objects.length > 0) return false;
        rows.copy(source, EntityIndex.row(place), table);
        component.write(table.column(component).data, table.size, value);
        rows.move(entity, source, EntityIndex.row(place), table);
        if (!component.layout.isInterpolated()) latestInsert = shortcut(source, component, table);
        return true;
    }

    private RepeatedMove shortcut(Table source, ComponentInfo component, Table table) {
        RowCopier copier = source.copierTo(table);
        if (copier.shortcut == null) copier.shortcut = new RepeatedMove(store, source, component, copier);
        return copier.shortcut;
    }

    void insert(long entity, Values values, int from, int to) {
        long place = locateToWrite(entity);
        Table source = store.tables.at(place);
        Table table = target(source, values, from, to);
        if (table.local != source.local) {
            throw new IllegalArgumentException("Cannot give a local component to the simulated entity "
                    + Entities.describe(entity) + ". Spawn a local entity with it instead.");
        }
        if (table.watched) checks.run(entity, table, values, from, to);
        if (source.watched && removeHooks.beforeReplace(entity, source, values, from, to)) {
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
        if (table.watched) announceInsert(entity, source, table, values, from, to);
    }

    public boolean remove(long entity, Class<?> type) {
        RepeatedMove repeated = latestRemove;
        return (repeated != null && repeated.remove(entity, type)) || remove(entity, store.registry.component(type));
    }

    boolean remove(long entity, ComponentInfo component) {
        if (entity == Entities.NONE) return false;
        store.requireWritable(entity);
        long place = store.locate(entity);
        if (place == EntityIndex.DEAD || !store.tables.at(place).has(component)) return false;
        Table source = store.tables.at(place);
        Table table = store.tables.without(source, component);
        if (source.watched && !component.removeHooks.isEmpty()) {
            removeHooks.beforeRemove(entity, component);
            place = store.locate(entity);
            if (place == EntityIndex.DEAD || !store.tables.at(place).has(component)) return true;
            source = store.tables.at(place);
            table = store.tables.without(source, component);
        }
        rows.copy(source, EntityIndex.row(place), table);
        rows.move(entity, source, EntityIndex.row(place), table);
        if (source.objects.length > 0) rows.storeObjects(entity, source, table, NO_VALUES, 0, 0);
        if (source.watched) EntityLog.record(component.removals, entity);
        if (source.objects.length == 0 && !component.watched) latestRemove = shortcut(source, component, table);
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
        RepeatedDespawn repeated = latestDespawn;
        return (repeated != null && repeated.despawn(entity)) || despawnAnew(entity);
    }

    public void addDespawnHook(LongConsumer hook) {
        despawnHooks.add(hook);
        latestDespawn = null;
    }

    private boolean despawnAnew(long entity) {
        if (entity == Entities.NONE) return false;
        store.requireWritable(entity);
        EntityIndex index = store.indexOf(entity);
        long place = index.locate(entity);
        if (place == EntityIndex.DEAD) return false;
        Table table = store.tables.at(place);
        if (table.watched || table.objects.length > 0 || !despawnHooks.isEmpty()) return despawnWatched(entity, index);
        vacate(entity, place, table, index);
        if (table.despawner == null) table.despawner = new RepeatedDespawn(store, table);
        latestDespawn = table.despawner;
        return true;
    }

    private boolean despawnWatched(long entity, EntityIndex index) {
        if (!removeHooks.beforeDespawn(entity)) return false;
        long place = index.locate(entity);
        Table table = store.tables.at(place);
        if (table.objects.length > 0) store.objects.delete(entity);
        vacate(entity, place, table, index);
        for (Column column : table.columns) EntityLog.record(column.component.removals, entity);
        return true;
    }

    private void vacate(long entity, long place, Table table, EntityIndex index) {
        table.removeRow(EntityIndex.row(place), index, store.version);
        index.remove(entity);
        store.moves++;
    }

    private Values resolve(Object[] components) {
        ComponentInfo[] types = latestTypes;
        boolean same = types.length == components.length;
        for (int i = 0; same && i < types.length; i++) {
            same = components[i] != null && components[i].getClass() == types[i].type;
        }
        return same ? new Values(types, components) : resolveAnew(components);
    }

    private Values resolveAnew(Object[] components) {
        Values values = new Values();
        for (Object component : components) values.add(component, store.registry);
        latestTypes = Arrays.copyOf(values.components, values.size);
        return values;
    }

    private long locateToWrite(long entity) {
        if (entity == Entities.NONE) {
            throw new NoSuchElementException("There is nothing to change." + Store.NONE_ADVICE);
        }
        store.requireWritable(entity);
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
