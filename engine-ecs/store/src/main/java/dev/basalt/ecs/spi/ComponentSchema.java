package dev.basalt.ecs.spi;

import java.util.List;

/**
 * The description of a component of either kind.
 *
 * @param <T> the component
 */
public abstract class ComponentSchema<T> extends Schema<T> {
    private final List<Class<?>> requires;

    ComponentSchema(Declaration<T> declaration, List<Class<?>> requires) {
        super(declaration);
        this.requires = requires;
    }

    /** Returns the components that come with this one. */
    public final List<Class<?>> requires() {
        return requires;
    }

    /** Returns a new value with every field at its default. */
    public abstract T defaults();
}
