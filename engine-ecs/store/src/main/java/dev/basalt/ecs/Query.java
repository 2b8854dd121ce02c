package dev.basalt.ecs;

import java.util.NoSuchElementException;

/**
 * The entities that have a component, to iterate or to reach by id. Take it as a system's parameter, narrowed by {@link
 * With} and {@link Without}, or get it from {@link World#query}.
 *
 * <p>Iteration follows table and row order, which is the same in every run. Each iterator has a cursor of its own, and
 * moves one view from row to row: keep an entity's id, never its view. Any view is valid until entities are next
 * spawned, despawned or given other components.
 *
 * @param <V> a component's {@code View}, {@code Mut} or {@code Columns}, or an object component
 */
public interface Query<V> extends Iterable<V> {
    /**
     * Returns the component of a matching entity. {@code Columns} cover that entity's row alone.
     *
     * @throws NoSuchElementException if the entity is dead or does not match
     */
    V get(long entity);

    /** Returns whether the entity is alive and matches. */
    boolean contains(long entity);

    /** Returns how many entities match. */
    int count();

    /** Returns the first matching entity, or {@link Entities#NONE}. */
    long first();

    /** Returns a copy of the matching ids, which is safe to loop over while changing the world. */
    long[] entities();

    /** Returns a query that also needs these components. Keep it rather than making it again. */
    Query<V> with(Class<?>... components);

    /** Returns a query that also excludes these components. */
    Query<V> without(Class<?>... components);

    /** Returns a query that also matches disabled entities. */
    Query<V> includeDisabled();

    /**
     * Returns a query whose raw columns or objects will only be read, as {@link Read} promises of a parameter. It marks
     * nothing as changed, and frames may use it on simulated entities.
     */
    Query<V> readOnly();
}
