package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps the previous tick's value of a component's float, vector or quaternion field.
 *
 * <p>For a field {@code x}, views gain {@code previousX()} and {@code interpolatedX(alpha)}. After a spawn, an insert
 * or the {@code Mut}'s {@code snap()}, frames show the current value until another tick has run.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Interpolated {}
