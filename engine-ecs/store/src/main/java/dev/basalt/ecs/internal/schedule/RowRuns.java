package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.internal.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rows that a system visits in one run, in order, as stretches of neighbouring rows. */
final class RowRuns {
    /** Null where the rows are positions in {@link #looseEntities}. */
    @Nullable
    Table[] tables = new Table[4];

    int[] starts = new int[4];
    int[] ends = new int[4];
    int count;
    int rows;
    /** Removed entities, which may have no table. */
    long[] looseEntities = new long[0];

    void clear() {
        count = 0;
        rows = 0;
    }

    /** Adds rows, joined to the last stretch if they follow it. */
    void add(@Nullable Table table, int start, int end) {
        if (start == end) return;
        rows += end - start;
        if (count > 0 && tables[count - 1] == table && ends[count - 1] == start) {
            ends[count - 1] = end;
            return;
        }
        if (count == starts.length) {
            tables = Arrays.copyOf(tables, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count);
            ends = Arrays.copyOf(ends, 2 * count);
        }
        tables[count] = table;
        starts[count] = start;
        ends[count++] = end;
    }
}
