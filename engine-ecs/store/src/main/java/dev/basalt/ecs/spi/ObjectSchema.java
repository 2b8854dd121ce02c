package dev.basalt.ecs.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The description of an object component.
 *
 * @param <T> the class
 */
public abstract class ObjectSchema<T> extends ComponentSchema<T> {
    /** Takes what the annotation says. */
    protected ObjectSchema(Declaration<T> declaration, List<Class<?>> requires) {
        super(declaration, requires);
    }

    /** Returns the deep copy, or null for a local component, which may hold anything. */
    public abstract @Nullable Codec<T> codec();
}
