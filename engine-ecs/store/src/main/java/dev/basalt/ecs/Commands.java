package dev.basalt.ecs;

/**
 * Changes that a system asks for while it runs. Take it as a parameter, and do not keep it.
 *
 * <p>They are applied in the order of systems and rows: at the end of the stage, or earlier before a system that takes
 * the {@link World} or is ordered after this one. Record values are copied at the call. A despawn wins over every other
 * command on the entity; those are dropped, and counted in {@link SystemStats#droppedCommands}.
 */
public interface Commands {
    /**
     * Queues a spawn, and returns the entity's final id, which may be stored at once. Since ids are given out in order,
     * a system that spawns runs on one thread.
     */
    long spawn(Object... components);

    /** Queues {@link World#despawn}. */
    void despawn(long entity);

    /** Queues {@link World#insert}. */
    void insert(long entity, Object... components);

    /** Queues {@link World#remove}. */
    void remove(long entity, Class<?> component);

    /** Queues {@link World#setEnabled}. */
    void setEnabled(long entity, boolean enabled);

    /** Queues {@link World#setResource}. With an enum, this changes the game state. */
    void setResource(Object resource);
}
