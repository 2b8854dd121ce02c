package dev.basalt.ecs.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.spi.RowCursor;
import java.util.Arrays;
import java.util.List;

/** What queries for cursors and for objects share. */
public abstract class SelectionQuery<V> implements Query<V> {
    // Set straight after construction, which keeps internal types out of generated constructors.
    @SuppressWarnings("NullAway.Init")
    private Selection selection;

    protected SelectionQuery() {}

    protected final Selection selection() {
        return selection;
    }

    final void bind(Selection bound) {
        selection = bound;
    }

    @Override
    public final boolean contains(long entity) {
        return selection.find(entity) != EntityIndex.DEAD;
    }

    @Override
    public final int count() {
        int count = 0;
        for (int i = 0, tables = selection.open(); i < tables; i++) count += selection.matches.table(i).size;
        return count;
    }

    @Override
    public final long first() {
        for (int i = 0, tables = selection.open(); i < tables; i++) {
            Table table = selection.matches.table(i);
            if (table.size > 0) return table.entities[0];
        }
        return Entities.NONE;
    }

    @Override
    public final long[] entities() {
        long[] entities = new long[count()];
        for (int i = 0, filled = 0; filled < entities.length; i++) {
            Table table = selection.matches.table(i);
            System.arraycopy(table.entities, 0, entities, filled, table.size);
            filled += table.size;
        }
        return entities;
    }

    @Override
    public final Query<V> with(Class<?>... components) {
        return refiltered(selection.matches.filter.and(infos(components), List.of()));
    }

    @Override
    public final Query<V> without(Class<?>... components) {
        return refiltered(selection.matches.filter.and(List.of(), infos(components)));
    }

    @Override
    public final Query<V> includeDisabled() {
        Filter filter = selection.matches.filter;
        return refiltered(new Filter(filter.with(), filter.without(), true));
    }

    @Override
    public final Query<V> readOnly() {
        if (selection.writes && RowCursor.class.isAssignableFrom(selection.type)) {
            throw new IllegalStateException("A Mut cannot be read-only. Query for " + selection.component + "View.");
        }
        return derive(selection.matches.filter, false);
    }

    private List<ComponentInfo> infos(Class<?>[] components) {
        return Arrays.stream(components)
                .map(selection.store.registry::component)
                .toList();
    }

    private Query<V> refiltered(Filter filter) {
        return derive(filter, selection.writes);
    }

    @SuppressWarnings("unchecked") // The new selection has the same type.
    private Query<V> derive(Filter filter, boolean writes) {
        return (Query<V>) Queries.over(selection.derive(filter, writes));
    }
}
