package dev.basalt.ecs.spi;

/**
 * An immutable reference to something outside the world, such as an asset. A column stores only its {@link #id}.
 */
public interface Handle {
    /** Returns the text that identifies the target in every run. */
    String path();

    /** Returns a non-zero number that depends only on what the handle names, never on the order of creation. */
    long id();
}
