package dev.basalt.ecs.internal;

import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.Field;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the tables of a snapshot from stored rows, whose components may since have been removed or required. */
final class TableImport {
    private TableImport() {}

    static List<TableImage> of(SnapshotData data, Store store) {
        Map<Table, List<SnapshotData.Rows>> sources = new LinkedHashMap<>();
        for (SnapshotData.Rows rows : data.tables()) {
            Table table = store.tables.empty;
            for (SnapshotData.ComponentRows component : rows.components()) {
                table = store.tables.with(
                        table, store.registry.component(component.schema().type()));
            }
            if (table.local) throw new IllegalArgumentException("A snapshot cannot hold local components");
            if (rows.size() > 0) {
                sources.computeIfAbsent(table, key -> new ArrayList<>()).add(rows);
            }
        }
        List<TableImage> images = new ArrayList<>();
        sources.forEach((table, parts) -> images.add(join(table, parts, data, store)));
        return images;
    }

    private static TableImage join(Table table, List<SnapshotData.Rows> parts, SnapshotData data, Store store) {
        TableImage image = new TableImage(table, store);
        long total = parts.stream().mapToLong(SnapshotData.Rows::size).sum();
        if (total > EntityIndex.MAX_ROWS) throw new IllegalArgumentException("A table has " + total + " rows");
        image.tableId = table.id;
        image.size = (int) total;
        boolean whole = parts.size() == 1;
        image.entities = whole
                ? parts.get(0).entities()
                : parts.stream()
                        .flatMapToLong(rows -> Arrays.stream(rows.entities(), 0, rows.size()))
                        .toArray();
        image.movedAt = whole ? parts.get(0).movedAt() : changed(image.size, data);
        for (int i = 0; i < table.columns.length; i++) {
            ComponentInfo component = table.columns[i].component;
            SnapshotData.ComponentRows given = whole ? find(parts.get(0), component) : null;
            boolean unchanged = given != null && (given.arrays() != null || component.isObject());
            image.writtenAt[i] = given != null && unchanged ? given.writtenAt() : changed(image.size, data);
            if (given != null && given.arrays() != null) {
                adopt(given.arrays(), image.columns[i], component, image.size, data);
            } else if (!component.isObject()) {
                ColumnLayout.resize(image.columns[i], image.size);
                fill(image.columns[i], component, parts, data, store);
            }
        }
        for (SnapshotData.Rows rows : parts) addObjects(table, rows, image.objects);
        return image;
    }

    private static void fill(
            Columns columns, ComponentInfo component, List<SnapshotData.Rows> parts, SnapshotData data, Store store) {
        int next = 0;
        for (SnapshotData.Rows rows : parts) {
            SnapshotData.ComponentRows given = find(rows, component);
            if (given != null && given.arrays() != null) {
                Columns source = store.newColumns(component, false);
                adopt(given.arrays(), source, component, rows.size(), data);
                for (int row = 0; row < rows.size(); row++) ColumnLayout.copyRow(source, row, columns, next++);
                continue;
            }
            for (int row = 0; row < rows.size(); row++, next++) {
                component.write(
                        columns,
                        next,
                        given == null ? component.defaults() : given.values().get(row));
                // The row snapped at the snapshot's tick, not at that of the world which is about to take it.
                if (component.layout.isInterpolated()) columns.ints[columns.ints.length - 1][next] = (int) data.tick();
            }
        }
    }

    private static void adopt(
            SnapshotData.Lanes lanes, Columns columns, ComponentInfo component, int size, SnapshotData data) {
        share(lanes.floats(), columns.floats, component);
        share(lanes.ints(), columns.ints, component);
        share(lanes.longs(), columns.longs, component);
        share(lanes.doubles(), columns.doubles, component);
        int lane = 0;
        for (Field field : Objects.requireNonNull(component.columnSchema).fields()) {
            if (field.type() == long.class) lane++;
            if (!Handle.class.isAssignableFrom(field.type())) continue;
            long[] ids = columns.longs[lane++];
            for (int row = 0; row < size; row++) {
                if (row > 0 && ids[row] == ids[row - 1]) continue;
                if (columns.intern(data.handles().apply(ids[row])) != ids[row]) {
                    throw new IllegalArgumentException("The " + field.path() + " of a " + component + " is unknown");
                }
            }
        }
    }

    private static <A> void share(A[] from, A[] to, ComponentInfo component) {
        if (from.length != to.length) throw new IllegalArgumentException("The arrays do not fit " + component);
        System.arraycopy(from, 0, to, 0, to.length);
    }

    private static void addObjects(Table table, SnapshotData.Rows rows, StateBuffer out) {
        for (int row = 0; table.objects.length > 0 && row < rows.size(); row++) {
            for (ComponentInfo component : table.objects) {
                SnapshotData.ComponentRows given = find(rows, component);
                Objects.requireNonNull(component.codec())
                        .write(
                                given == null
                                        ? component.defaults()
                                        : given.values().get(row),
                                out);
            }
        }
    }

    private static SnapshotData.@Nullable ComponentRows find(SnapshotData.Rows rows, ComponentInfo component) {
        for (SnapshotData.ComponentRows given : rows.components()) {
            if (given.schema() == component.schema) return given;
        }
        return null;
    }

    private static long[] changed(int rows, SnapshotData data) {
        long[] stamps = new long[Table.blocks(rows)];
        Arrays.fill(stamps, data.stamp());
        return stamps;
    }
}
