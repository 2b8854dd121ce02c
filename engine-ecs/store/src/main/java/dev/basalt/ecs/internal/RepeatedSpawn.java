package dev.basalt.ecs.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.spi.RowSink;
import java.util.Objects;

/** The way from the record types of one spawn to its columns, which lets a run of like spawns skip every look-up. */
final class RepeatedSpawn {
    private final Table table;
    private final Store store;
    private final EntityIndex index;
    private final Phase refusedPhase;
    /** Replaced when the table grows, as are the arrays that the sink holds. */
    private final long[] entities;

    private final RowSink sink;
    private final int count;

    /** The table must have no object or interpolated components, and none that the values leave out. */
    RepeatedSpawn(Store store, Table table, ComponentInfo[] components) {
        this.store = store;
        this.table = table;
        index = table.local ? store.local : store.simulated;
        refusedPhase = table.local ? Phase.TICK : Phase.FRAME;
        entities = table.entities;
        count = components.length;
        RowSink next = null;
        for (int i = count - 1; i >= 0; i--) {
            next = Objects.requireNonNull(components[i].columnSchema).sink(table.column(components[i]).data, next);
        }
        sink = Objects.requireNonNull(next);
    }

    /** Spawns, or returns no entity if the table needs growing or watching or the values have other types. */
    long spawn(Object[] values) {
        Table target = table;
        Store world = store;
        int row = target.size;
        boolean possible = values.length == count
                && entities == target.entities
                && row < entities.length
                && !target.watched
                && !world.locked
                && world.phase != refusedPhase;
        if (!possible || !sink.write(row, values, 0)) return Entities.NONE;
        long entity = index.reserve();
        index.add(entity, target.id, target.append(entity, world.version));
        world.moves++;
        return entity;
    }
}
