package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.RowSink;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds or removes one record that is not interpolated, between two tables that have no object components. */
final class RepeatedMove extends Shortcut {
    private final ComponentInfo component;
    private final Table target;
    private final RowCopier copier;
    /** Null if the target lacks the component. */
    private final @Nullable RowSink sink;

    RepeatedMove(Store store, Table source, ComponentInfo component, RowCopier copier) {
        super(store, source);
        this.component = component;
        this.copier = copier;
        target = copier.target;
        Column added = target.find(component);
        sink = added == null
                ? null
                : Objects.requireNonNull(component.columnSchema).sink(added.data, null);
    }

    boolean insert(long entity, Object[] values) {
        int row = rowToMove(entity);
        if (row < 0 || values.length != 1 || sink == null || !sink.write(target.size, values, 0)) return false;
        move(entity, row);
        return true;
    }

    boolean remove(long entity, Class<?> type) {
        int row = type == component.type ? rowToMove(entity) : -1;
        if (row < 0) return false;
        move(entity, row);
        return true;
    }

    private int rowToMove(long entity) {
        return copier.stale || component.watched || target.size == target.entities.length ? -1 : rowToChange(entity);
    }

    private void move(long entity, int row) {
        copier.copy(row, target.size);
        table.removeRow(row, index, store.version);
        index.move(entity, target.id, target.append(entity, store.version));
        store.moves++;
    }
}
