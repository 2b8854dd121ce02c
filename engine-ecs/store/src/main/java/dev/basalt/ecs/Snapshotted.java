package dev.basalt.ecs;

import dev.basalt.ecs.spi.StateBuffer;

/**
 * Lets a simulated resource, an object component or a class inside one copy itself, in place of the generated deep
 * copy. It suits large arrays with spare capacity. The class needs a constructor without arguments.
 */
public interface Snapshotted {
    /** Writes the state. What is written is also hashed, so leave out what depends on history or on threads. */
    void save(StateBuffer out);

    /** Replaces the state with what {@link #save} wrote, reading all of it in the same order. */
    void load(StateBuffer in);

    /**
     * Fills a new component or resource from a save that holds another version of it, and returns whether it could. A
     * cache that can be rebuilt reads nothing and returns true. By default the save is refused.
     *
     * @param version 0 if the save lacks this resource; false then keeps the value that set-up gave it
     */
    default boolean loadOtherVersion(int version, StateBuffer in) {
        return false;
    }
}
