package dev.basalt.ecs.internal;

import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.Codec;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.ObjectSchema;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The rows of one table in a snapshot. */
final class TableImage {
    final List<ComponentSchema<?>> signature;
    /** The table's id in the world that it came from, to which the snapshot's entity places refer. */
    int tableId;

    final Columns[] columns;
    final long[][] writtenAt;
    final StateBuffer objects = new StateBuffer();
    long[] entities = new long[0];
    long[] movedAt = new long[0];
    int size;
    private final int bytesPerRow;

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

    long hash(long seed) {
        long hash = Hashes.longs(seed, entities, 0, size);
        boolean hasObjects = false;
        for (int i = 0; i < columns.length; i++) {
            hash = Hashes.columns(Hashes.text(hash, signature.get(i).name()), columns[i], 0, size);
            hasObjects |= signature.get(i) instanceof ObjectSchema<?>;
        }
        return hasObjects ? objects.hash(hash) : hash;
    }

    SnapshotData.Rows open() {
        List<SnapshotData.ComponentRows> components = new ArrayList<>();
        for (int i = 0; i < columns.length; i++) {
            Columns data = columns[i];
            SnapshotData.Lanes lanes = signature.get(i) instanceof ColumnSchema<?>
                    ? new SnapshotData.Lanes(data.floats, data.ints, data.longs, data.doubles)
                    : null;
            components.add(new SnapshotData.ComponentRows(signature.get(i), writtenAt[i], lanes, new ArrayList<>()));
        }
        for (StateBuffer in = objects.copy(); in.wordsLeft() > 0; ) {
            for (SnapshotData.ComponentRows component : components) {
                if (!(component.schema() instanceof ObjectSchema<?> schema)) continue;
                Codec<?> codec = Objects.requireNonNull(schema.codec());
                component.values().add(Objects.requireNonNull(codec.read(null, in)));
            }
        }
        return new SnapshotData.Rows(size, entities, movedAt, components);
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
