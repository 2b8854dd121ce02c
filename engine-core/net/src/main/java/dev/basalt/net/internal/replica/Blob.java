package dev.basalt.net.internal.replica;

import dev.basalt.app.BasaltException;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.save.internal.shared.ValueBytes;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The bytes of a handle, an object component or a resource. Blobs with the same bytes are equal. */
final class Blob {
    /** Stands for a handle that is null. */
    static final Blob NONE = new Blob(new byte[0], 0);

    /** Leaves room for the rest of a baseline in one reliable message. */
    static final int MAX_BYTES = Limits.HOST_MESSAGE_BYTES / 2;

    final byte[] bytes;
    /** On a server, the handle's id or the object's hash, which tells of a change with no need to encode. */
    final long key;

    private final int hash;

    Blob(byte[] bytes, long key) {
        this.bytes = bytes;
        this.key = key;
        hash = Arrays.hashCode(bytes);
    }

    static Blob of(Object value, Type type, long key) {
        byte[] bytes = ValueBytes.write(value, type, LongUnaryOperator.identity());
        if (bytes.length > MAX_BYTES) {
            throw new BasaltException("A " + value.getClass().getSimpleName() + " of " + bytes.length
                    + " bytes is too large to replicate; the limit is " + MAX_BYTES + ". Build it in set-up instead.");
        }
        return new Blob(bytes, key);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Blob blob && hash == blob.hash && Arrays.equals(bytes, blob.bytes);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
