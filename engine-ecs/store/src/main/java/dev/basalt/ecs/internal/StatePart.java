package dev.basalt.ecs.internal;

import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.ecs.spi.StateBuffer;
import org.jspecify.annotations.Nullable;

/** Simulated state outside tables and resources: what a tick system has yet to see. */
public interface StatePart {
    /** What the system waits for, by which it is known again after its class was renamed. */
    record Topic(SnapshotData.Interest interest, Schema<?> subject) {
        boolean logsEntities() {
            return interest == SnapshotData.Interest.ADDITIONS || interest == SnapshotData.Interest.REMOVALS;
        }
    }

    Topic topic();

    /** Writes the stamp of the last run, then a count and the entities or events, if the topic has any. */
    void save(StateBuffer out);

    /** Takes back what {@link #save} wrote, or with null starts afresh, for a snapshot that had no such part. */
    void load(@Nullable StateBuffer in);

    /** Hashes what belongs to the game's state, giving 0 for nothing. What only steers change tracking is left out. */
    long hash();
}
