package dev.basalt.editor.internal.panels;

import org.jspecify.annotations.Nullable;

/** What the user did to a value, which can be done to the same field of each selected entity. */
@FunctionalInterface
interface Tweak {
    Object apply(Object old);

    /** Stands for null, which no tweak takes or gives. */
    enum Missing {
        VALUE
    }

    static Object wrap(@Nullable Object value) {
        return value == null ? Missing.VALUE : value;
    }

    static @Nullable Object unwrap(Object value) {
        return value == Missing.VALUE ? null : value;
    }

    static Tweak to(@Nullable Object value) {
        return old -> wrap(value);
    }

    static @Nullable Tweak either(@Nullable Tweak one, @Nullable Tweak other) {
        return one != null ? one : other;
    }
}
