package dev.basalt.ecs.internal;

import dev.basalt.ecs.Entities;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Fills and moves rows. A new row is written in the spare capacity of its table before it is counted, so a value that
 * throws leaves the world as it was.
 */
final class RowWriter {
    private final Store store;

    RowWriter(Store store) {
        this.store = store;
    }

    /** Writes values, and defaults for what neither they nor the source have, in the next row, and returns that row. */
    int prepare(@Nullable Table source, Table table, Values values, int from, int to) {
        int row = table.size;
        if (row == table.entities.length) table.ensureCapacity(row + 1);
        if (table.hasImplied) {
            for (Column column : table.columns) {
                ComponentInfo component = column.component;
                boolean kept = component.isObject() || (source != null && source.has(component));
                if (!kept && values.lastIndexOf(component, from, to) < 0) {
                    component.write(column.data, row, component.defaults());
                }
            }
        }
        for (int i = from; i < to; i++) {
            ComponentInfo component = values.components[i];
            if (!component.isObject()) values.write(i, table.column(component).data, row);
        }
        return row;
    }

    void replace(Table table, int row, Values values, int from, int to) {
        int spare = prepare(table, table, values, from, to);
        for (int i = from; i < to; i++) {
            Column column = table.column(values.components[i]);
            ColumnLayout.copyRow(column.data, spare, column.data, row);
            column.markRow(row, store.version);
        }
    }

    /** Copies the components that two tables share to the next row of the second. */
    void copy(Table source, int sourceRow, Table table) {
        int row = table.size;
        if (row == table.entities.length) table.ensureCapacity(row + 1);
        source.copierTo(table).copy(sourceRow, row);
    }

    /** Makes the next row of a table the entity's. */
    void move(long entity, Table source, int sourceRow, Table table) {
        EntityIndex index = store.indexOf(entity);
        source.removeRow(sourceRow, index, store.version);
        index.move(entity, table.id, table.append(entity, store.version));
        store.moves++;
    }

    long[] appendBatch(int count, Table table, EntityIndex index, Values values, int from, int to) {
        Object[] prototypes = objects(Entities.NONE, null, table, values, from, to);
        Object[][] copies = new Object[prototypes.length > 0 ? count : 0][];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = new Object[prototypes.length];
            for (int o = 0; o < prototypes.length; o++) copies[i][o] = table.objects[o].copy(prototypes[o]);
        }
        table.ensureCapacity((int) Math.min((long) table.size + count, Integer.MAX_VALUE));
        int first = prepare(null, table, values, from, to);
        for (Column column : table.columns) ColumnLayout.repeatRow(column.data, first, first + count);
        long[] entities = new long[count];
        for (int i = 0; i < count; i++) {
            entities[i] = index.reserve();
            index.add(entities[i], table.id, table.append(entities[i], store.version));
            if (copies.length > 0) store.objects.put(entities[i], table, copies[i]);
        }
        return entities;
    }

    /** Brings an entity's object components in line with its new table and values. */
    void storeObjects(long entity, @Nullable Table source, Table table, Values values, int from, int to) {
        boolean same =
                source != null && source.disabled == table.disabled && Arrays.equals(source.objects, table.objects);
        for (int i = from; i < to; i++) same &= !values.components[i].isObject();
        if (!same) store.objects.put(entity, table, objects(entity, source, table, values, from, to));
    }

    private Object[] objects(long entity, @Nullable Table source, Table table, Values values, int from, int to) {
        Object[] objects = new Object[table.objects.length];
        for (int i = 0; i < objects.length; i++) {
            ComponentInfo component = table.objects[i];
            int entry = values.lastIndexOf(component, from, to);
            if (entry >= 0) {
                objects[i] = values.get(entry);
            } else if (source != null && source.has(component)) {
                objects[i] = store.objects.get(entity, component.schema.type());
            } else {
                objects[i] = component.defaults();
            }
        }
        return objects;
    }
}
