package dev.basalt.ecs.internal;

import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.ecs.spi.Columns;

/** One component in one table: its arrays, and when each block of rows was last open to writing. */
public final class Column implements RawAccess.Cells {
    public final ComponentInfo component;
    public final Columns data;
    final Table table;
    long[] writtenAt = new long[0];

    Column(ComponentInfo component, Columns data, Table table) {
        this.component = component;
        this.data = data;
        this.table = table;
    }

    @Override
    public Columns data() {
        return data;
    }

    @Override
    public boolean rowChangedSince(int row, long version) {
        return changedSince(row >> Table.BLOCK_SHIFT, version);
    }

    @Override
    public void markRow(int row, long version) {
        writtenAt[row >> Table.BLOCK_SHIFT] = version;
    }

    public void markRows(int from, int to, long version) {
        for (int block = from >> Table.BLOCK_SHIFT, end = Table.blocks(to); block < end; block++) {
            writtenAt[block] = version;
        }
    }

    /** Returns the first block before {@code end} that has changed, or else {@code end}. A still table costs little. */
    public int firstChanged(int end, long version) {
        long[] written = writtenAt;
        long[] moved = table.movedAt;
        int block = 0;
        while (block < end && written[block] <= version && moved[block] <= version) block++;
        return block;
    }

    public boolean changedSince(int block, long version) {
        return writtenAt[block] > version || table.movedAt[block] > version;
    }
}
