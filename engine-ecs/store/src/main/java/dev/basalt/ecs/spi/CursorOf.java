package dev.basalt.ecs.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Links a generated view, mut or columns class to its component, for the processor and for queries. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface CursorOf {
    /** The component record. */
    Class<?> value();

    /** Whether the cursor can write. */
    boolean writes();
}
