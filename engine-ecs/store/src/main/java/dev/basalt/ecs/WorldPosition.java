package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component's {@code Vector3fc} field as a point in the world, which {@link World#moveOrigin} keeps in its
 * place. Directions, offsets and velocities need no mark.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface WorldPosition {
    /** Components with any of which the field is relative to something else, and so is left alone. */
    Class<?>[] unless() default {};
}
