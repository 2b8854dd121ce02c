package dev.basalt.ecs;

/**
 * Sends events of one type. Take it as a parameter, and do not keep it. Receivers that come later in the schedule get
 * them in this tick, and the others in the next.
 *
 * @param <E> an {@link Event} record
 */
public interface Events<E> {
    /** Sends a copy of the event. */
    void emit(E event);
}
