package dev.basalt.ecs.internal;

import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.Arrays;
import java.util.List;

/** The rows of one table in a snapshot. */
final class TableImage {
    final List<ComponentSchema<?>> signature;
    /** The table's id in the world that it came from, to which the snapshot's entity places refer. */
    private int tableId;

    private final Columns[] columns;
    private final long[][] writtenAt;
    private final StateBuffer objects = new StateBuffer();
    private final int bytesPerRow;
    private long[] entities = new long[0];
    private long[] movedAt = new long[0];
    private int size;

    TableImage(Table table, Store store) {
        signature = table.signature;
        columns = new Columns[table.columns.length];
        Arrays.setAll(columns, i -> store.newColumns(table.columns[i].component, false));
        writtenAt = new long[columns.length][0];
        bytesPerRow = Long.BYTES
                + Arrays.stream(table.columns)
                        .mapToInt(column -> column.component.layout.bytesPerRow())
                        .sum();
    }

    void capture(Table table, Store store) {
        tableId = table.id;
        size = table.size;
        if (entities.length < size) grow(size + size / 8);
        int blocks = Table.blocks(size);
        System.arraycopy(table.entities, 0, entities, 0, size);
        System.arraycopy(table.movedAt, 0, movedAt, 0, blocks);
        for (int i = 0; i < columns.length; i++) {
            ColumnLayout.copyRows(table.columns[i].data, columns[i], size);
            System.arraycopy(table.columns[i].writtenAt, 0, writtenAt[i], 0, blocks);
        }
        objects.clear();
        if (table.objects.length > 0) store.objects.capture(table, objects);
    }

    /** Fills the table, after the entity index has been restored. */
    void restore(Store store) {
        Table table = store.tables.of(signature);
        table.ensureCapacity(size);
        table.size = size;
        int blocks = Table.blocks(size);
        System.arraycopy(entities, 0, table.entities, 0, size);
        System.arraycopy(movedAt, 0, table.movedAt, 0, blocks);
        for (int i = 0; i < columns.length; i++) {
            ColumnLayout.copyRows(columns[i], table.columns[i].data, size);
            System.arraycopy(writtenAt[i], 0, table.columns[i].writtenAt, 0, blocks);
        }
        if (table.id != tableId) {
            for (int row = 0; row < size; row++) store.simulated.move(entities[row], table.id, row);
        }
        if (table.objects.length > 0) store.objects.load(table, objects.rewind());
    }

    long sizeInBytes() {
        return (long) size * bytesPerRow + 8L * Table.blocks(size) * (columns.length + 1) + objects.sizeInBytes();
    }

    private void grow(int capacity) {
        entities = new long[capacity];
        movedAt = new long[Table.blocks(capacity)];
        for (int i = 0; i < columns.length; i++) {
            ColumnLayout.resize(columns[i], capacity);
            writtenAt[i] = new long[movedAt.length];
        }
    }
}
