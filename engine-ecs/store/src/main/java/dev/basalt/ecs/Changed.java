package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits an {@link Each} method to entities on which any of these components may have changed since it last ran.
 *
 * <p>No change is missed, but unchanged entities can match too: write access marks a whole block of 256 rows. A system
 * does not see its own writes as changes.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Changed {
    /** The components, which a matching entity has all of. */
    Class<?>[] value();
}
