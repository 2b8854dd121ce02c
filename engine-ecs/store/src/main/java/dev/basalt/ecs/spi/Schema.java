package dev.basalt.ecs.spi;

import dev.basalt.ecs.internal.Schemas;
import java.util.List;

/**
 * The generated description of a component, resource or event. For {@code Health} it is {@code HealthSchema.INSTANCE}.
 *
 * @param <T> the described class
 */
public abstract class Schema<T> {
    private final Declaration<T> declaration;

    Schema(Declaration<T> declaration) {
        this.declaration = declaration;
    }

    /** Returns the described class. */
    public final Class<T> type() {
        return declaration.type();
    }

    /** Returns the durable name. */
    public final String name() {
        return declaration.name();
    }

    /** Returns the version of the fields. */
    public final int version() {
        return declaration.version();
    }

    /** Returns whether this is local state. */
    public final boolean local() {
        return declaration.local();
    }

    /** Returns whether systems can only read it. */
    public final boolean readOnly() {
        return declaration.readOnly();
    }

    /** Returns the schema of a component, an event or a simulated resource. */
    public static Schema<?> of(Class<?> type) {
        return Schemas.of(type);
    }

    /** Returns the schemas that the index of each jar on a class path lists, in the order of their names. */
    public static List<Schema<?>> all(ClassLoader loader) {
        return Schemas.indexed(loader);
    }

    @Override
    public final String toString() {
        return type().getSimpleName();
    }
}
