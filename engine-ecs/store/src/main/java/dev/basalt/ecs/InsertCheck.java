package dev.basalt.ecs;

/**
 * Refuses a bad component value, by throwing, before the world changes.
 *
 * @param <C> the component
 */
@FunctionalInterface
public interface InsertCheck<C> {
    /** Inspects the value. For a spawn, the entity is the id that it would get, and is not alive yet. */
    void check(long entity, C value);
}
