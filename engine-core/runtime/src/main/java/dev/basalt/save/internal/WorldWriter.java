package dev.basalt.save.internal;

import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.save.internal.tree.ByteWriter;
import dev.basalt.save.internal.tree.TreeWriter;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import org.jspecify.annotations.Nullable;

/** Writes a world's state: columns as they lie in memory, and all else as trees. docs/saves.md gives the layout. */
public final class WorldWriter {
    private final SnapshotData data;
    private final ByteWriter out;
    private final TreeWriter trees = TreeWriter.exact();

    private WorldWriter(SnapshotData data, ByteWriter out) {
        this.data = data;
        this.out = out;
    }

    public static void write(Snapshot snapshot, ByteWriter out) {
        new WorldWriter(SnapshotData.of(snapshot), out).world();
    }

    private void world() {
        out.signed(data.tick());
        out.signed(data.stamp());
        out.count(data.indexCount());
        out.longs(data.freeIds(), out.counted(data.freeIds().length));
        out.count(data.tables().size());
        data.tables().forEach(this::table);
        out.count(data.resources().size());
        for (SnapshotData.ResourceValue resource : data.resources()) {
            name(resource.schema());
            value(resource.schema(), resource.value());
            value(resource.schema(), resource.latched());
        }
        out.count(data.unseen().size());
        for (SnapshotData.Unseen unseen : data.unseen()) {
            out.text(unseen.system());
            out.text(unseen.interest().name());
            name(unseen.subject());
            out.signed(unseen.lastRun());
            out.longs(unseen.entities(), out.counted(unseen.entities().length));
            out.count(unseen.events().size());
            unseen.events().forEach(event -> value(unseen.subject(), event));
        }
    }

    private void table(SnapshotData.Rows rows) {
        int stamps = SnapshotData.stampsFor(rows.size());
        out.longs(rows.entities(), out.counted(rows.size()));
        out.longs(rows.movedAt(), stamps);
        out.count(rows.components().size());
        for (SnapshotData.ComponentRows component : rows.components()) {
            name(component.schema());
            out.longs(component.writtenAt(), stamps);
            SnapshotData.Lanes arrays = component.arrays();
            out.count(arrays == null ? 0 : 1);
            if (arrays == null) {
                component.values().forEach(object -> value(component.schema(), object));
            } else {
                columns(StoredColumns.of((ColumnSchema<?>) component.schema()), arrays, rows.size());
            }
        }
    }

    private void columns(StoredColumns columns, SnapshotData.Lanes arrays, int rows) {
        columns.write(out);
        StoredColumns.write(arrays, rows, out);
        for (int field : columns.handleFields()) {
            long[] ids = columns.longs(arrays, field);
            LongSet used = new LongLinkedOpenHashSet();
            for (int row = 0; row < rows; row++) {
                if (ids[row] != 0 && (row == 0 || ids[row] != ids[row - 1])) used.add(ids[row]);
            }
            out.count(used.size());
            for (long id : used.toLongArray()) {
                out.signed(id);
                out.tree(trees.write(data.handles().apply(id), Handle.class));
            }
        }
    }

    private void name(Schema<?> schema) {
        out.text(schema.name());
        out.count(schema.version());
    }

    private void value(Schema<?> schema, @Nullable Object value) {
        try {
            out.tree(trees.write(value, schema.type()));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(schema.name() + ": " + e.getMessage(), e);
        }
    }
}
