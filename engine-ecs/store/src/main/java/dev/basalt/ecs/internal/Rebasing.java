package dev.basalt.ecs.internal;

import dev.basalt.ecs.Origin;
import dev.basalt.ecs.WorldPosition;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Moves a world's origin, and with it the fields that are marked as world positions. */
public final class Rebasing implements Origin {
    private static final OriginPlace ZERO = new OriginPlace(0, 0, 0);

    public final List<Listener> listeners = new ArrayList<>();
    private final Store store;
    private volatile OriginPlace place = ZERO;

    Rebasing(Store store) {
        this.store = store;
    }

    @Override
    public double x() {
        return place.x();
    }

    @Override
    public double y() {
        return place.y();
    }

    @Override
    public double z() {
        return place.z();
    }

    public void move(float x, float y, float z) {
        store.requireWritable(false, "the origin");
        if (!Float.isFinite(x) || !Float.isFinite(y) || !Float.isFinite(z)) {
            throw new IllegalArgumentException("Cannot move the origin by (" + x + ", " + y + ", " + z + ")");
        }
        place = new OriginPlace(x() + x, y() + y, z() + z);
        store.resources.set(place);
        for (Table table : store.tables.ordered()) shift(table, x, y, z);
        for (Listener listener : listeners) listener.moved(x, y, z);
    }

    /** Keeps local entities, which a snapshot lacks, in their places. */
    void afterRestore() {
        OriginPlace before = place;
        place = store.resources.slot(OriginPlace.class).value instanceof OriginPlace restored ? restored : ZERO;
        if (place.equals(before)) return;
        for (Table table : store.tables.ordered()) {
            if (!table.local) continue;
            shift(table, (float) (x() - before.x()), (float) (y() - before.y()), (float) (z() - before.z()));
        }
    }

    private void shift(Table table, float... offset) {
        for (Column column : table.columns) {
            ColumnSchema<?> schema = column.component.columnSchema;
            if (schema == null || table.size == 0) continue;
            for (RecordComponent part : schema.type().getRecordComponents()) {
                WorldPosition mark = part.getAccessor().getAnnotation(WorldPosition.class);
                if (mark == null || !Collections.disjoint(table.types(), List.of(mark.unless()))) continue;
                int first = schema.fields().stream()
                        .filter(field -> field.type() == float.class)
                        .map(Field::path)
                        .toList()
                        .indexOf(part.getName() + ".x");
                for (int axis = 0; axis < 3; axis++) {
                    column.component.layout.subtract(column.data, first + axis, table.size, offset[axis]);
                }
                column.markRows(0, table.size, store.version);
            }
        }
    }
}
