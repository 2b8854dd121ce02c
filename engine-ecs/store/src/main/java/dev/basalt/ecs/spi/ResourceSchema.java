package dev.basalt.ecs.spi;

/**
 * The description of a simulated resource. Local resources and services need none.
 *
 * @param <T> the resource
 */
public abstract class ResourceSchema<T> extends Schema<T> {
    /** Takes what the annotation says. */
    protected ResourceSchema(Declaration<T> declaration) {
        super(declaration);
    }

    /** Returns the deep copy. */
    public abstract Codec<T> codec();
}
