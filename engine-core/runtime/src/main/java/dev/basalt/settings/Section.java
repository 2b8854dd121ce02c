package dev.basalt.settings;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a record a section of the {@link Settings}. Its fields may be primitives, strings, enums, vectors, lists, maps
 * and records of those. A constructor without arguments gives the defaults, which are otherwise zero or empty. A field
 * for which the record's constructor throws {@link IllegalArgumentException} takes its default.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Section {
    /** The section's key in the file. */
    String value();
}
