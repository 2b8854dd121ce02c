package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Columns;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The way from the record types of one spawn to its columns, which lets a run of like spawns skip every look-up. */
final class RepeatedSpawn {
    final Table table;
    private final @Nullable Step first;
    private final int count;

    /** A linked list for the reason that {@link RowCopier} gives. */
    private record Step(
            Class<?> type,
            ColumnSchema<Object> schema,
            Columns columns,
            @Nullable Step next) {}

    /** The table must have no object or interpolated components, and none that the values leave out. */
    RepeatedSpawn(Table table, ComponentInfo[] components) {
        this.table = table;
        count = components.length;
        Step steps = null;
        for (int i = count - 1; i >= 0; i--) {
            steps = new Step(
                    components[i].type,
                    Objects.requireNonNull(components[i].columnSchema),
                    table.column(components[i]).data,
                    steps);
        }
        first = steps;
    }

    /** Writes the values in the table's next row, unless it needs growing or watching or they have other types. */
    boolean write(Object[] values) {
        int row = table.size;
        if (values.length != count || table.watched || row == table.entities.length) return false;
        int i = 0;
        for (Step step = first; step != null; step = step.next) {
            Object value = values[i++];
            if (value == null || value.getClass() != step.type) return false;
            step.schema.write(step.columns, row, value);
        }
        return true;
    }
}
