package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method a system that is called for each matching entity, or for each {@link Event} if it takes one.
 *
 * <p>The parameters are the query. A {@code View} reads a component, a {@code Mut} writes it, and either is optional if
 * marked {@code @Nullable}; a {@code long} is the entity. With {@code Columns} parameters the method is called for
 * each range of rows instead. It may also take all that a {@link Run} method may, but the {@link World} only if
 * it is called for events.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Each {
    /** Whether disabled entities match too. */
    boolean includeDisabled() default false;
}
