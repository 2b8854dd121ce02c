package dev.basalt.ecs.internal;

import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.EventQueue;
import dev.basalt.ecs.spi.EventSchema;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays open what systems have yet to see, and finds the systems that it belongs to in another version of a game. */
final class Backlogs {
    private Backlogs() {}

    static SnapshotData.Unseen open(String system, StatePart.Topic topic, StateBuffer saved) {
        StateBuffer in = saved.copy();
        long lastRun = in.getLong();
        long[] entities = new long[topic.logsEntities() ? in.getInt() : 0];
        in.getLongs(entities, entities.length);
        List<Object> events = new ArrayList<>();
        if (topic.subject() instanceof EventSchema<?> schema) {
            for (int left = in.getInt(); left > 0; left--) events.add(schema.next(in));
        }
        return new SnapshotData.Unseen(system, topic.interest(), topic.subject(), lastRun, entities, events);
    }

    /** Takes from the list what belongs to a system, and returns it as the system saves it, or null if none does. */
    static @Nullable StateBuffer claim(
            String system, StatePart.Topic topic, List<SnapshotData.Unseen> left, Store store) {
        SnapshotData.Unseen found = null;
        for (SnapshotData.Unseen unseen : left) {
            if (unseen.interest() != topic.interest() || unseen.subject() != topic.subject()) continue;
            boolean orphan =
                    store.parts.stream().noneMatch(part -> part.getKey().equals(unseen.system()));
            if (unseen.system().equals(system) || (orphan && found == null)) found = unseen;
        }
        if (found == null) return null;
        left.remove(found);
        StateBuffer out = new StateBuffer();
        out.putLong(found.lastRun());
        if (topic.logsEntities()) {
            out.putInt(found.entities().length);
            out.putLongs(found.entities(), found.entities().length);
        }
        if (topic.subject() instanceof EventSchema<?> schema) {
            EventQueue queue = new EventQueue();
            found.events().forEach(store.channel(schema.type()).schema.sender(queue)::emit);
            out.putInt(queue.count());
            out.append(queue.buffer());
        }
        return out;
    }
}
