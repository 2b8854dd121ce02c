package dev.basalt.ecs;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a component.
 *
 * <p>A <b>record</b> is stored as one primitive array per field, and an empty record is a tag. Its fields may be
 * primitives, enums, JOML vectors and quaternions, {@linkplain EntityRef entity references}, asset handles and records
 * of those. For {@code Health} the processor writes {@code HealthView}, {@code HealthMut} and {@code HealthColumns}. A
 * constructor without arguments gives the defaults, which are otherwise zero.
 *
 * <p>A <b>class</b> is an object component, stored in Dominion. It may also hold strings, arrays, collections and other
 * such classes, and needs a constructor without arguments.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Component {
    /** The name that outlives the class, such as {@code "coins.player"}. Only a local component may leave it out. */
    String value() default "";

    /** The version of the component's fields, from 1. */
    int version() default 1;

    /** Whether this is local state. An entity that is spawned with a local component is a local entity. */
    boolean local() default false;

    /** Components that are added with their defaults when an entity gets this one and lacks them. */
    Class<?>[] requires() default {};
}
