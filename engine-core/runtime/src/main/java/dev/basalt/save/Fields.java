package dev.basalt.save;

import org.jspecify.annotations.Nullable;

/**
 * A stored value, as a {@link Migration} sees it. A path names a field, or one inside it: {@code position.x} or {@code
 * items.0.count}. Scenes leave defaults out, so each getter takes the default that the old version had.
 */
public interface Fields {
    /** Returns whether the field is there. */
    boolean has(String path);

    /** Returns a number of any type. */
    double number(String path, double otherwise);

    /** Returns a whole number, with all of its 64 bits. */
    long integer(String path, long otherwise);

    /** Returns a boolean. */
    boolean flag(String path, boolean otherwise);

    /** Returns a string, the name of an enum constant or the path of an asset. */
    String text(String path, String otherwise);

    /** Returns the length of a list or an array, or 0. */
    int size(String path);

    /** Sets a field to a number, boolean, string, enum, vector, handle, record, or a list of those. */
    Fields set(String path, @Nullable Object value);

    /** Moves a field, if it is there. This is also the way to carry an entity reference over. */
    Fields move(String from, String to);

    /** Drops a field, if it is there. */
    Fields remove(String path);
}
