package dev.basalt.formats.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.system.MemoryUtil;

/** Bytes outside the heap for a native decoder, followed by zeros in case it reads a word past the end. */
public final class NativeBytes implements AutoCloseable {
    private static final int PADDING = 64;

    private final long address;
    private final int size;

    public NativeBytes(int size) {
        this.address = MemoryUtil.nmemCallocChecked(1, (long) size + PADDING);
        this.size = size;
    }

    public static NativeBytes copyOf(ByteBuffer source) {
        var bytes = new NativeBytes(source.remaining());
        bytes.buffer().put(source.duplicate());
        return bytes;
    }

    /** Returns a new view, which must not outlive this object. */
    public ByteBuffer buffer() {
        return MemoryUtil.memByteBuffer(address, size).order(ByteOrder.LITTLE_ENDIAN);
    }

    public ByteBuffer toHeap() {
        return Bytes.copy(buffer());
    }

    @Override
    public void close() {
        MemoryUtil.nmemFree(address);
    }
}
