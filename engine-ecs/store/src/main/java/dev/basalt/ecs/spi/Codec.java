package dev.basalt.ecs.spi;

import java.lang.reflect.InaccessibleObjectException;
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

    /**
     * Reads into the value of a final field, and replaces a value that cannot hold what was read, such as an array of
     * another length.
     *
     * @param declarer the binary name of the class that declares the field
     */
    public final void refill(@Nullable T value, StateBuffer in, Object holder, String declarer, String name) {
        T read = read(value, in);
        if (read == value) return;
        try {
            Class<?> type = Class.forName(declarer, false, holder.getClass().getClassLoader());
            var field = type.getDeclaredField(name);
            field.setAccessible(true);
            field.set(holder, read);
        } catch (ReflectiveOperationException | InaccessibleObjectException e) {
            throw new IllegalStateException(
                    "The final field " + declarer + "." + name + " cannot take the restored value. Remove 'final'.", e);
        }
    }

    /** Writes a value that is there. */
    protected abstract void encode(T value, StateBuffer out);

    /** Reads a value that is there. */
    protected abstract T decode(@Nullable T reuse, StateBuffer in);
}
