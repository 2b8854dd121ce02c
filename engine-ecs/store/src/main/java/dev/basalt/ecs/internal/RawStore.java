package dev.basalt.ecs.internal;

import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.EventQueue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays a store open. */
public record RawStore(Store store) implements RawAccess {
    @Override
    public List<Table> tables() {
        return store.tables.ordered();
    }

    @Override
    public @Nullable Table tableOf(long entity) {
        long place = store.locate(entity);
        return place == EntityIndex.DEAD ? null : store.tables.at(place);
    }

    @Override
    public int rowOf(long entity) {
        return EntityIndex.row(store.locate(entity));
    }

    @Override
    public long stamp() {
        return store.version - 1;
    }

    @Override
    public long writeStamp() {
        return store.version;
    }

    @Override
    public Columns scratch(Class<?> component) {
        Columns columns = store.newColumns(store.registry.component(component), false);
        ColumnLayout.resize(columns, 1);
        return columns;
    }

    @Override
    public EventQueue tap(Class<?> event) {
        return store.channel(event).subscribe();
    }

    @Override
    public void renumber(long tick) {
        if (store.phase != Phase.IDLE) throw new IllegalStateException("Renumber ticks between them, not during one");
        store.setTick(tick);
    }
}
