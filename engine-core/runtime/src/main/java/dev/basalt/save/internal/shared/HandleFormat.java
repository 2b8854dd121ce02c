package dev.basalt.save.internal.shared;

import dev.basalt.ecs.spi.Handle;

/**
 * Turns a kind of handle into plain data and back. List the class in {@code
 * META-INF/services/dev.basalt.save.internal.shared.HandleFormat}. Assets need none.
 *
 * @param <H> the handle
 * @param <D> its description: a record, or a sealed interface of records, that follows the rules of an object component
 */
public interface HandleFormat<H extends Handle, D> {
    /** Returns the name that outlives the class. */
    String name();

    /** Returns the type of the handles. */
    Class<H> handleType();

    /** Returns the type of their descriptions. */
    Class<D> descriptionType();

    /** Returns all that {@link #create} needs to make an equal handle. */
    D describe(H handle);

    /**
     * Makes a handle.
     *
     * @throws IllegalArgumentException saying what is wrong with the description
     */
    H create(D description);
}
