package dev.basalt.ecs;

import java.util.function.Predicate;

/**
 * When the systems of one {@link Schedule#add} call run. Without constraints, a stage's systems run as if in the order
 * in which they were added, and the methods of one class in the order in which they are written.
 */
public interface SystemOptions {
    /** Runs after the systems of that class, and sees what their commands did. */
    SystemOptions after(Class<?> system);

    /** Runs after the systems of another {@code add} call, and sees what their commands did. */
    SystemOptions after(SystemOptions systems);

    /** Runs before the systems of that class, which see what this one's commands did. */
    SystemOptions before(Class<?> system);

    /** Runs before the systems of another {@code add} call, which see what this one's commands did. */
    SystemOptions before(SystemOptions systems);

    /** Runs only when the condition holds. Events, additions and removals wait for the next run. */
    SystemOptions runIf(Predicate<World> condition);

    /** Runs in every nth tick or frame, starting with the first. Events, additions and removals wait for it. */
    SystemOptions every(int period);

    /**
     * Runs only while the game is in one of these states, and misses the events that are sent in others. A state is a
     * constant of a {@link Resource} enum, and a change takes effect when the next tick (or frame) begins.
     */
    SystemOptions in(Enum<?> state, Enum<?>... others);

    /** Runs once each time that the state is entered, the first state too, ahead of the stage's ordinary systems. */
    SystemOptions onEnter(Enum<?> state);

    /** Runs once each time that the state is left, ahead of the stage's {@link #onEnter} systems. */
    SystemOptions onExit(Enum<?> state);
}
