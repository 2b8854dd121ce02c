package dev.basalt.ecs.internal;

import dev.basalt.ecs.Events;
import dev.basalt.ecs.spi.EventQueue;
import dev.basalt.ecs.spi.EventSchema;
import java.util.ArrayList;
import java.util.List;

/** Delivers the events of one type to a queue for each receiving system. */
public final class EventChannel {
    public final EventSchema<Object> schema;
    private final List<EventQueue> receivers = new ArrayList<>();
    private final EventQueue direct = new EventQueue();
    private final Events<Object> directSender;

    @SuppressWarnings("unchecked") // Events reach a channel only after their class was matched to it.
    EventChannel(EventSchema<?> schema) {
        this.schema = (EventSchema<Object>) schema;
        directSender = this.schema.sender(direct);
    }

    public EventQueue subscribe() {
        EventQueue queue = new EventQueue();
        receivers.add(queue);
        return queue;
    }

    public void unsubscribe(EventQueue queue) {
        receivers.remove(queue);
    }

    /** Moves events that were sent to every receiver. */
    public void publish(EventQueue sent) {
        if (sent.count() == 0) return;
        for (int i = 0; i < receivers.size(); i++) {
            receivers.get(i).buffer().append(sent.buffer());
            receivers.get(i).added(sent.count());
        }
        sent.clear();
    }

    void emit(Object event) {
        direct.clear();
        directSender.emit(event);
        publish(direct);
    }
}
