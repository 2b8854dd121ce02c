package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.StateBuffer;
import java.util.List;
import java.util.Objects;

/** Hashes simulated state. Empty tables, absent resources, spare capacity and change stamps leave no trace. */
public final class WorldHash {
    private WorldHash() {}

    public static long of(Store store) {
        store.requireUnlocked();
        StateBuffer buffer = store.hashBuffer;
        long hash = store.simulated.hash(Hashes.mix(0, store.tick));
        List<Table> tables = store.tables.ordered();
        for (int i = 0; i < tables.size(); i++) {
            Table table = tables.get(i);
            if (table.local || table.size == 0) continue;
            hash = Hashes.longs(hash, table.entities, 0, table.size);
            for (Column column : table.columns) {
                hash = Hashes.columns(Hashes.text(hash, column.component.schema.name()), column.data, 0, table.size);
            }
            if (table.objects.length > 0) {
                buffer.clear();
                store.objects.save(table, buffer);
                hash = buffer.hash(hash);
            }
        }
        for (int i = 0; i < store.resources.simulated.size(); i++) {
            ResourceSlot slot = store.resources.simulated.get(i);
            if (slot.value == null) continue;
            buffer.clear();
            slot.save(buffer);
            hash = buffer.hash(
                    Hashes.text(hash, Objects.requireNonNull(slot.schema).name()));
        }
        return finish(hash, ofParts(store));
    }

    /** A sum, because parts are sorted by the names of Java classes, on which a hash must not depend. */
    static long ofParts(Store store) {
        long pending = 0;
        for (int i = 0; i < store.parts.size(); i++) {
            pending += store.parts.get(i).getValue().hash();
        }
        return pending;
    }

    static long finish(long hash, long parts) {
        return Hashes.mix(Hashes.mix(hash, parts), 0);
    }
}
