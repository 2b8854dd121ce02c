package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Promises only to read a resource, a service, an object component or raw columns, which otherwise count as written.
 * Readers run in parallel, and frames may read simulated state.
 *
 * <p>On a type, it makes every such parameter a reader. A component record so marked has no {@code Mut}: it changes
 * only by being inserted again, so its hooks see every value.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.TYPE})
public @interface Read {}
