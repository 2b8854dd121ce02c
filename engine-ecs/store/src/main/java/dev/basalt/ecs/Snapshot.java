package dev.basalt.ecs;

import dev.basalt.ecs.internal.WorldImage;

/**
 * A copy of a world's simulated state, in memory. Filling the same snapshot again reuses its buffers. It can be
 * restored any number of times, into its own world or into another that has the same systems.
 */
public final class Snapshot {
    final WorldImage image = new WorldImage();

    /** Creates an empty snapshot, for {@link World#snapshot(Snapshot)} to fill. */
    public Snapshot() {}

    /** Returns how many ticks the world had run. */
    public long tick() {
        return image.tick();
    }

    /** Returns how many bytes of state it holds, without spare capacity or the text of strings. */
    public long sizeInBytes() {
        return image.sizeInBytes();
    }
}
