package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method a system that is called once in each tick or frame.
 *
 * <p>It may take resources, services, {@link Query}, {@link Commands}, {@link Events} and {@link Scratch} parameters.
 * One that takes the {@link World} runs alone, and may change anything at once.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Run {}
