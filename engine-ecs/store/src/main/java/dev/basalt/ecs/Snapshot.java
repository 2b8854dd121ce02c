package dev.basalt.ecs;

import dev.basalt.ecs.internal.WorldImage;
import dev.basalt.ecs.internal.shared.SnapshotData;

/**
 * A copy of a world's simulated state, in memory. Filling the same snapshot again reuses its buffers. It can be
 * restored any number of times, into its own world or into another that has the same systems.
 */
public final class Snapshot {
    final WorldImage image = new WorldImage();

    /** Creates an empty snapshot, for {@link World#snapshot(Snapshot)} to fill. */
    public Snapshot() {}

    /** For {@link SnapshotData#toSnapshot}. */
    Snapshot(SnapshotData data, World world) {
        image.take(data, world.store);
    }

    /** For {@link SnapshotData#of}. */
    SnapshotData data() {
        return image.open();
    }

    /** Returns how many ticks the world had run. */
    public long tick() {
        return image.tick();
    }

    /**
     * Returns what {@link World#hash} was when this was taken. That is quicker than asking the world as well.
     *
     * @throws IllegalStateException if it was made from stored data
     */
    public long hash() {
        return image.hash();
    }

    /** Returns how many bytes of state it holds, without spare capacity or the text of strings. */
    public long sizeInBytes() {
        return image.sizeInBytes();
    }
}
