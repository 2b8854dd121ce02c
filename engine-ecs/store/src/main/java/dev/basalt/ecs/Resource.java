package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares state of which a world has one instance. Systems take it as a parameter.
 *
 * <p>A simulated resource is copied into snapshots, so its fields follow the rules of an object {@link Component}.
 * Systems change a class in place, and replace a record or an enum with {@link Commands#setResource}. An enum is a game
 * state, for use with {@link SystemOptions#in}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Resource {
    /** The name that outlives the class. Only a local resource may leave it out. */
    String value() default "";

    /** The version of the resource's fields, from 1. */
    int version() default 1;

    /** Whether only frames use it. A local resource may have any fields, since it is never copied. */
    boolean local() default false;
}
