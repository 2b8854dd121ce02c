package dev.basalt.app;

import java.util.List;

/** A feature that adds its systems and resources to an app. The engine's own features are plugins too. */
public interface Plugin {
    /**
     * Returns the plugins that must have started first. One that the game does not add is created with its public
     * constructor that takes no arguments.
     */
    default List<Class<? extends Plugin>> dependencies() {
        return List.of();
    }

    /** Sets the feature up. If this throws, it must free what it took itself, since {@link #stop} is not called. */
    void start(App app);

    /** Called once the game has been set up, on the plugins that have started by then. */
    default void afterSetup(App app) {}

    /** Called at the start of each frame, before its ticks and outside the schedule. */
    default void beforeFrame(App app) {}

    /** Called before each tick, outside the schedule: the place to turn local state into the tick's input. */
    default void beforeTick(App app) {}

    /** Called after each tick, in reverse order. What it changes in the world counts as that tick's work. */
    default void afterTick(App app) {}

    /** Called after each frame, in reverse order. */
    default void afterFrame(App app) {}

    /** Frees what {@link #start} took. Plugins stop in the reverse of the order in which they started. */
    default void stop(App app) {}
}
