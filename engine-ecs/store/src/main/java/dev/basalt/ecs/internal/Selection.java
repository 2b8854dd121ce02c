package dev.basalt.ecs.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.spi.Columns;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** One component of the entities that pass a filter: the state behind a {@link Query}. */
public final class Selection {
    final Store store;
    final Class<?> type;
    public final ComponentInfo component;
    public final boolean writes;
    public final Matches matches;
    /** Whether a system declared it, so that it may be used while the world is locked. */
    private final boolean declared;

    private final boolean onlyLocal;
    private final Columns emptyColumns;
    /** The component's column in each matching table, by the table's id. */
    private @Nullable Column[] columns = new Column[0];

    Selection(Store store, Class<?> type, ComponentInfo component, boolean writes, Filter filter, boolean declared) {
        this.store = store;
        this.type = type;
        this.component = component;
        this.writes = writes;
        this.declared = declared;
        matches = new Matches(store, filter);
        onlyLocal = filter.onlyLocal();
        emptyColumns = store.newColumns(component, false);
    }

    /** Returns a selection of fewer or more entities, with no more access than this one. */
    Selection derive(Filter filter, boolean mayWrite) {
        Selection other = new Selection(store, type, component, writes && mayWrite, filter, declared);
        other.refresh();
        return other;
    }

    public synchronized void refresh() {
        if (!matches.refresh()) return;
        @Nullable Column[] found = new Column[store.tables.ordered().size()];
        for (Table table : store.tables.ordered()) {
            found[table.id] = matches.contains(table) ? table.column(component) : null;
        }
        columns = found;
    }

    public Columns emptyColumns() {
        return emptyColumns;
    }

    public long locate(long entity) {
        long place = find(entity);
        if (place == EntityIndex.DEAD) throw missing(entity);
        if (writes) mark(entity, place);
        return place;
    }

    @SuppressWarnings("NullAway") // A place comes from locate(), which has found its column.
    public Column columnAt(long place) {
        return columns[EntityIndex.table(place)];
    }

    long find(long entity) {
        if (!declared) store.requireUnlocked();
        long place = Entities.isLocal(entity) ? locateLocal(entity) : store.simulated.locate(entity);
        if (place == EntityIndex.DEAD) return place;
        int table = EntityIndex.table(place);
        if (table >= columns.length) refresh();
        return columns[table] == null ? EntityIndex.DEAD : place;
    }

    /** Readies the tables for a pass over all of them, and returns how many may be seen. */
    int open() {
        if (!declared) store.requireUnlocked();
        if (onlyLocal && store.phase == Phase.TICK) {
            throw Store.wrongPhase(true, "a query for " + matches.filter.with());
        }
        refresh();
        return matches.visible();
    }

    /** Marks rows that an iterator is about to give out. */
    void touch(Column column) {
        if (!writes) return;
        if (store.phase != Phase.FRAME || column.table.local) {
            column.markRows(0, column.table.size, store.version);
        } else if (!component.isObject()) {
            throw Store.wrongPhase(false, component);
        }
    }

    private long locateLocal(long entity) {
        return store.phase == Phase.TICK ? EntityIndex.DEAD : store.local.locate(entity);
    }

    private void mark(long entity, long place) {
        if (store.phase != Phase.FRAME || Entities.isLocal(entity)) {
            columnAt(place).markRow(EntityIndex.row(place), store.version);
        } else if (!component.isObject()) {
            throw Store.wrongPhase(false, "the " + component + " of entity " + Entities.describe(entity));
        }
    }

    private NoSuchElementException missing(long entity) {
        long place = Entities.isLocal(entity) ? locateLocal(entity) : store.locate(entity);
        if (place == EntityIndex.DEAD || !store.tables.at(place).has(component)) {
            return new NoSuchElementException(store.explainMissing(entity, component));
        }
        return new NoSuchElementException("Entity " + Entities.describe(entity) + " has "
                + store.tables.at(place).signature + ", but the query wants an enabled entity with "
                + matches.filter.with() + " and without " + matches.filter.without());
    }
}
