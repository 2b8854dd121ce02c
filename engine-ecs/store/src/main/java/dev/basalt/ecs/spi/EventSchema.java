package dev.basalt.ecs.spi;

import dev.basalt.ecs.Events;

/**
 * The description of an event.
 *
 * @param <T> the event record
 */
public abstract class EventSchema<T> extends Schema<T> {
    /** Takes what the annotation says. */
    protected EventSchema(Declaration<T> declaration) {
        super(declaration);
    }

    /**
     * Returns a sender that encodes into the queue. Each event type has its own class, so that the JIT inlines a send
     * and never allocates the record.
     */
    public abstract Events<T> sender(EventQueue queue);

    /** Decodes the next event that a sender wrote. */
    public abstract T next(StateBuffer in);
}
