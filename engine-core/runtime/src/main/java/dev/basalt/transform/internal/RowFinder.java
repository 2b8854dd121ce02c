package dev.basalt.transform.internal;

import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.transform.TransformColumns;
import dev.basalt.transform.WorldTransformColumns;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds entities' transform columns without garbage. Each thread needs its own. */
final class RowFinder {
    private final Query<TransformColumns> poses;
    private final Query<WorldTransformColumns> matrices;
    private final IdentityHashMap<long[], TableRows> tables = new IdentityHashMap<>();
    private final List<TableRows> all = new ArrayList<>();
    private @Nullable TableRows latest;
    private @Nullable TableRows beforeThat;
    private int row;

    RowFinder(World world) {
        poses = world.query(TransformColumns.class).includeDisabled().readOnly();
        matrices = world.query(WorldTransformColumns.class).includeDisabled().readOnly();
    }

    /** Returns whether an entity has a transform. Any other parent counts as the origin. */
    boolean isPlaced(long entity) {
        return poses.contains(entity);
    }

    /** Returns the table of an entity that has a transform, and sets {@link #row}. */
    TableRows find(long entity) {
        TransformColumns place = poses.get(entity);
        row = place.firstRow();
        long[] key = place.entities();
        if (latest != null && latest.entities == key) return latest;
        return beforeThat != null && beforeThat.entities == key ? beforeThat : findAnew(entity, key);
    }

    int row() {
        return row;
    }

    private TableRows findAnew(long entity, long[] key) {
        TableRows table = tables.get(key);
        if (table == null) {
            // A table that has grown has new arrays, and the old ones must be let go.
            all.removeIf(known -> known.entities != known.poses.entities() && tables.remove(known.entities, known));
            table = new TableRows(poses.get(entity), matrices.get(entity));
            tables.put(key, table);
            all.add(table);
        }
        beforeThat = latest;
        latest = table;
        return table;
    }
}
