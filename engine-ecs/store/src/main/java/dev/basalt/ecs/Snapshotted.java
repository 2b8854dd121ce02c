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
}
