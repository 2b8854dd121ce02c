package dev.basalt.ecs.spi;

import org.jspecify.annotations.Nullable;

/**
 * Writes a value's whole content to a buffer and reads it back. This is the deep copy and, through the buffer, the hash
 * of objects.
 *
 * @param <T> the value
 */
public abstract class Codec<T> {
    /** For generated codecs. */
    protected Codec() {}

    /** Writes a value, or that there is none. */
    public final void write(@Nullable T value, StateBuffer out) {
        out.putBoolean(value != null);
        if (value == null) return;
        out.descend();
        encode(value, out);
        out.ascend();
    }

    /** Reads a value, into {@code reuse} if that is given and can be changed to hold it. */
    public final @Nullable T read(@Nullable T reuse, StateBuffer in) {
        return in.getBoolean() ? decode(reuse, in) : null;
    }

    /** Reads into the value of a final field. */
    public final void refill(@Nullable T value, StateBuffer in, String field) {
        if (read(value, in) != value) {
            throw new IllegalStateException("The final field " + field
                    + " cannot take the restored value, which has another size or kind. Remove 'final'.");
        }
    }

    /** Writes a value that is there. */
    protected abstract void encode(T value, StateBuffer out);

    /** Reads a value that is there. */
    protected abstract T decode(@Nullable T reuse, StateBuffer in);
}
