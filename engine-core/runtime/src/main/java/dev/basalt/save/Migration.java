package dev.basalt.save;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method of a component, resource or event that brings a stored value up by one version. It takes the
 * value's {@link Fields}. A version whose fields were only added, removed, reordered or given an {@link Alias} needs
 * none.
 *
 * <pre>{@code
 * @Component(value = "game.health", version = 2)
 * record Health(float share) {
 *     @Migration(from = 1)
 *     static void fromPoints(Fields old) {
 *         old.set("share", old.number("points", 100) / 100).remove("points");
 *     }
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Migration {
    /** The version that the method is given. It leaves the next. */
    int from();
}
