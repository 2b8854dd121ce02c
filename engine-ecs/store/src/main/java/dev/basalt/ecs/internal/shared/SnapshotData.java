package dev.basalt.ecs.internal.shared;

import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.Table;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.Schema;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot laid open, for saves and tools. It shares the snapshot's arrays, which may be longer than the rows in use
 * and must not be changed. Its objects are copies.
 *
 * @param tick how many ticks the world had run
 * @param stamp the clock by which changes are tracked
 * @param indexCount how many entity indices have ever been given out
 * @param freeIds the ids that the next spawns get, the last one first
 * @param handles finds the handle that a number in a column stands for
 */
public record SnapshotData(
        long tick,
        long stamp,
        int indexCount,
        long[] freeIds,
        List<Rows> tables,
        List<ResourceValue> resources,
        List<Unseen> unseen,
        LongFunction<@Nullable Handle> handles) {
    private static final Function<Snapshot, SnapshotData> OPEN =
            Hidden.getter(Snapshot.class, "data", SnapshotData.class);

    /** Lays a snapshot open. Any thread may do this, and use the result, until the snapshot is filled again. */
    public static SnapshotData of(Snapshot snapshot) {
        return OPEN.apply(snapshot);
    }

    /**
     * Makes a snapshot to restore into a world. The world's state does not change. Components that are required and
     * missing get their defaults.
     *
     * @throws IllegalArgumentException if the data contradicts itself
     */
    public Snapshot toSnapshot(World world) {
        return Hidden.create(Snapshot.class, this, world);
    }

    /** Returns how many stamps so many rows have. */
    public static int stampsFor(int rows) {
        return Table.blocks(rows);
    }

    /**
     * The entities that have one set of components.
     *
     * @param movedAt when a row last arrived in each block
     */
    public record Rows(int size, long[] entities, long[] movedAt, List<ComponentRows> components) {}

    /**
     * One component of those entities.
     *
     * @param writtenAt when each block of rows was last open to writing
     * @param arrays the arrays of a record component, or null if it is given as values
     * @param values else the record or object of each row
     */
    public record ComponentRows(
            ComponentSchema<?> schema,
            long[] writtenAt,
            @Nullable Lanes arrays,
            List<Object> values) {}

    /** A record component's arrays, as {@link dev.basalt.ecs.spi.Columns} lays them out. */
    public record Lanes(float[][] floats, int[][] ints, long[][] longs, double[][] doubles) {}

    /**
     * A resource that the world has.
     *
     * @param latched for a game state, the one that the last tick ran in
     */
    public record ResourceValue(
            ResourceSchema<?> schema,
            Object value,
            @Nullable Object latched) {}

    /** What a system waits for. */
    public enum Interest {
        /** Changes to a component. */
        CHANGES,
        /** Entities that gain a component. */
        ADDITIONS,
        /** Entities that lose a component. */
        REMOVALS,
        /** Events. */
        EVENTS
    }

    /**
     * What one tick system has yet to see. If no system has the name, it goes to a new one with the same interest.
     *
     * @param subject the component or event
     * @param lastRun the stamp of its last run, or -1
     */
    public record Unseen(
            String system, Interest interest, Schema<?> subject, long lastRun, long[] entities, List<Object> events) {}
}
