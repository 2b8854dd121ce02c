package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds the default methods of an interface that is nested in a component record to the record's views. Its abstract
 * methods name the accessors that it needs. If one of them writes, only the {@code Mut} gets the interface.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Mixin {}
