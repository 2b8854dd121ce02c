package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.Handle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The handles that a world's columns hold. Those that no column holds any longer are dropped now and then, or a world
 * that streams its colliders would keep them all. That starts a new set, and leaves the old one to the snapshots that
 * were taken with it.
 */
public final class HandleTable {
    private static final int LEAST_SWEEP = 64;

    private volatile HandleSet current = new HandleSet();
    private int sweepAt = LEAST_SWEEP;

    public long intern(@Nullable Handle handle) {
        return current.intern(handle);
    }

    public @Nullable Handle resolve(long id) {
        return current.resolve(id);
    }

    HandleSet current() {
        return current;
    }

    /** Sweeps once the set has doubled. No command may be pending, since its values are in no table yet. */
    void sweepIfGrown(List<Table> tables) {
        if (current.size() >= sweepAt) sweep(tables);
    }

    void sweep(List<Table> tables) {
        HandleSet held = new HandleSet();
        for (Table table : tables) {
            for (Column column : table.columns) {
                for (int array : column.component.layout.handles) keep(column.data.longs[array], table.size, held);
            }
        }
        current = held;
        sweepAt = Math.max(LEAST_SWEEP, 2 * held.size());
    }

    private void keep(long[] ids, int rows, HandleSet held) {
        for (int row = 0; row < rows; row++) {
            if (row == 0 || ids[row] != ids[row - 1]) held.intern(current.resolve(ids[row]));
        }
    }
}
