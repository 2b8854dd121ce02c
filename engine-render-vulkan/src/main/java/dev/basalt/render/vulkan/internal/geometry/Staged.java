package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

import dev.basalt.render.vulkan.internal.device.Frame;

/** A place in one frame's memory, for the device to read. It is reused from frame to frame. */
final class Staged {
    long buffer;
    long offset;
    private long bytes;

    /** Reserves space, and returns its address. */
    long allocate(Frame frame, long size) {
        // A binding cannot be empty.
        bytes = Math.max(16, size);
        long address = frame.uploads.allocate(bytes);
        buffer = frame.uploads.buffer();
        offset = frame.uploads.offset();
        return address;
    }

    void put(Frame frame, int[] words, int count) {
        memIntBuffer(allocate(frame, (long) count * Integer.BYTES), count).put(words, 0, count);
    }

    void put(Frame frame, float[] values, int count) {
        memFloatBuffer(allocate(frame, (long) count * Float.BYTES), count).put(values, 0, count);
    }

    /** Binds it as texels of four words. */
    void bindTexels(Frame frame, long set, int binding, int format) {
        frame.descriptors.setTexels(set, binding, format, buffer, offset, bytes);
    }

    void bind(Frame frame, long set, int binding) {
        frame.descriptors.setBuffer(set, binding, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, buffer, offset, bytes);
    }
}
