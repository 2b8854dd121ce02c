package dev.basalt.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a component's float field, or each float within a vector or record field, in a range that NaN is never in.
 *
 * <p>A spawn, an insert or a {@code Mut}'s setter with any other value throws an {@link IllegalArgumentException} that
 * names the entity and the field, and changes nothing. Writes to raw columns are not checked; views gain {@code
 * validate()} for that.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Checked {
    /** The least value. The default leaves room to multiply three of them. */
    float min() default -1e12f;

    /** The greatest value. */
    float max() default 1e12f;
}
