package dev.basalt.formats.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Checked access to a file's bytes. Every buffer that it returns is little-endian. */
public final class Bytes {
    private Bytes() {}

    /** Returns whether the content starts with a signature that is written one byte to a character. */
    public static boolean startsWith(ByteBuffer content, String signature) {
        var expected = ByteBuffer.wrap(signature.getBytes(StandardCharsets.ISO_8859_1));
        return content.limit() >= expected.limit()
                && content.slice(0, expected.limit()).equals(expected);
    }

    public static ByteBuffer slice(ByteBuffer whole, long offset, long length, String what) {
        if (offset < 0 || length < 0 || offset > whole.limit() || length > whole.limit() - offset) {
            throw new BasaltException(what + " needs " + Long.toUnsignedString(length) + " bytes at offset "
                    + Long.toUnsignedString(offset) + ", but there are only " + whole.limit()
                    + "; the file is truncated or damaged");
        }
        return whole.slice((int) offset, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static long uint32(ByteBuffer bytes, int at) {
        return Integer.toUnsignedLong(bytes.getInt(at));
    }

    public static ByteBuffer allocate(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static ByteBuffer copy(ByteBuffer source) {
        return allocate(source.remaining()).put(source.duplicate()).flip();
    }

    /** Counts one array's bytes against the limits, and returns that size. */
    public static int reserve(LoadContext context, long size) {
        context.reserve(size);
        AssetLimits.check(size, AssetLimits.MAX_ARRAY_BYTES, "bytes in one block of data");
        return (int) size;
    }
}
