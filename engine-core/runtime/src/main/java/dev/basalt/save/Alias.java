package dev.basalt.save;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives the former names of a component, resource, event, field, enum constant or kind of a sealed interface, so that
 * saves, scenes and settings that use them still load.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface Alias {
    /** The former names. */
    String[] value();
}
