package dev.basalt.ecs.spi;

import dev.basalt.ecs.internal.Schemas;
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

    /** Returns the schema of a component's class, and refuses any other class. */
    public static ComponentSchema<?> of(Class<?> component) {
        return Schemas.component(component);
    }
}
