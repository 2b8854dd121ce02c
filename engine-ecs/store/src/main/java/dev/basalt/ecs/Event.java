package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record as an event. Systems send it through {@link Events}, and an {@link Each} method that takes it
 * receives each one once.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Event {
    /** The name that outlives the class. Only a local event may leave it out. */
    String value() default "";

    /** The version of the event's fields, from 1. */
    int version() default 1;

    /** Whether frames send it. Ticks cannot receive a local event. */
    boolean local() default false;
}
