package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls an {@link Each} method once for each removal of this component since it last ran. Despawned entities are
 * included unless the method has other terms, which only a live entity can match.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Removed {
    /** The component. */
    Class<?> value();
}
