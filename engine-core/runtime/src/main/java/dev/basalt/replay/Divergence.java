package dev.basalt.replay;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.replay.internal.WorldDiff;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Where a replay and the running game parted.
 *
 * @param goodUntil the state was right after so many ticks
 * @param tick the number, from 0, of the first tick after which it was seen to be wrong. With a hash after every tick
 *     this is {@code goodUntil}.
 * @param comparedAt after how many ticks the state was compared with a snapshot, or -1 if none has been reached yet
 * @param differences the first few things that differed from that snapshot
 */
public record Divergence(long goodUntil, long tick, long comparedAt, List<Difference> differences) {
    /**
     * One value that differs.
     *
     * @param entity its entity, or {@link Entities#NONE} for a resource
     * @param component the name of the component or resource, or empty if the entity itself is missing on one side
     * @param field the path to the field, or empty if all of it is missing on one side
     */
    public record Difference(long entity, String component, String field, String recorded, String actual) {
        @Override
        public String toString() {
            String owner = entity == Entities.NONE ? "" : "entity " + Entities.describe(entity) + " ";
            return (owner + component + " " + field).strip() + " is " + actual + ", and was recorded as " + recorded;
        }
    }

    /** Returns the first ten or fewer things in which two states differ. */
    public static List<Difference> differences(Snapshot recorded, Snapshot actual) {
        return WorldDiff.between(SnapshotData.of(recorded), SnapshotData.of(actual));
    }

    @Override
    public String toString() {
        String when = goodUntil == tick ? "at tick " + tick : "between ticks " + goodUntil + " and " + tick;
        if (differences.isEmpty()) return "The game diverges from the replay " + when + ".";
        return differences.stream()
                .map(Difference::toString)
                .collect(Collectors.joining(
                        "\n  ",
                        "The game diverges from the replay " + when + ". After " + comparedAt + " ticks:\n  ",
                        ""));
    }
}
