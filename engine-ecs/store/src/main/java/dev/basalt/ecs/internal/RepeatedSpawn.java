package dev.basalt.ecs.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.spi.RowSink;
import java.util.Objects;

/** Spawns from one list of record types. */
final class RepeatedSpawn extends Shortcut {
    /** The table replaces this when it grows, along with the arrays that the sink holds. */
    private final long[] entities;

    private final RowSink sink;
    private final int count;

    /** The table must have no object or interpolated components, and none that the values leave out. */
    RepeatedSpawn(Store store, Table table, ComponentInfo[] components) {
        super(store, table);
        entities = table.entities;
        count = components.length;
        RowSink next = null;
        for (int i = count - 1; i >= 0; i--) {
            next = Objects.requireNonNull(components[i].columnSchema).sink(table.column(components[i]).data, next);
        }
        sink = Objects.requireNonNull(next);
    }

    /** Returns no entity if the table needs growing or watching, or the values have other types. */
    long spawn(Object[] values) {
        int row = table.size;
        boolean possible = values.length == count
                && entities == table.entities
                && row < entities.length
                && !table.watched
                && isWritable();
        if (!possible || !sink.write(row, values, 0)) return Entities.NONE;
        long entity = index.reserve();
        index.add(entity, table.id, table.append(entity, store.version));
        store.moves++;
        return entity;
    }
}
