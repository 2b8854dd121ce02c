package dev.basalt.render.vulkan.internal.residency;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;

import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;

/** Arrays of ints and floats, one after another in one buffer. */
final class Streams implements Resident {
    private static final int USAGE = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
            | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

    final GpuBuffer buffer;

    /** Where each stream begins, and then where the last ends. */
    private final long[] offsets;

    /** What is still to be copied, in order. */
    private final Deque<Buffer> waiting;

    private long written;

    Streams(Gpu gpu, String name, List<? extends Buffer> streams) {
        offsets = new long[streams.size() + 1];
        for (int i = 0; i < streams.size(); i++) {
            offsets[i + 1] = offsets[i] + (long) streams.get(i).remaining() * Float.BYTES;
        }
        waiting = new ArrayDeque<>(streams);
        waiting.removeIf(values -> !values.hasRemaining());
        buffer = GpuBuffer.allocate(
                gpu, name, Math.max(Float.BYTES, offsets[streams.size()]), USAGE, GpuBuffer.Memory.DEVICE);
    }

    long offset(int stream) {
        return offsets[stream];
    }

    boolean has(int stream) {
        return offsets[stream + 1] > offsets[stream];
    }

    @Override
    public long bytes() {
        return buffer.bytes;
    }

    @Override
    public long upload(Frame frame, long allowance) {
        long bytes = Math.min(offsets[offsets.length - 1] - written, allowance & -Float.BYTES);
        if (bytes == 0) return 0;
        long start = frame.uploads.allocate(bytes);
        for (long staged = 0; staged < bytes; ) {
            Buffer values = waiting.element();
            int count = (int) Math.min(values.remaining(), (bytes - staged) / Float.BYTES);
            int from = values.position();
            if (values instanceof IntBuffer ints) {
                memIntBuffer(start + staged, count).put(0, ints, from, count);
            } else {
                memFloatBuffer(start + staged, count).put(0, (FloatBuffer) values, from, count);
            }
            if (!values.position(from + count).hasRemaining()) waiting.remove();
            staged += (long) count * Float.BYTES;
        }
        try (MemoryStack stack = stackPush()) {
            VkBufferCopy.Buffer region = VkBufferCopy.calloc(1, stack)
                    .srcOffset(frame.uploads.offset())
                    .dstOffset(written)
                    .size(bytes);
            vkCmdCopyBuffer(frame.commands, frame.uploads.buffer(), buffer.handle, region);
        }
        written += bytes;
        if (complete()) {
            Transfers.order(frame.commands, Access.TRANSFER_WRITE, Access.VERTEX_INPUT);
            Transfers.order(frame.commands, Access.TRANSFER_WRITE, Access.COMPUTE_STORAGE_READ);
        }
        return bytes;
    }

    @Override
    public boolean complete() {
        return waiting.isEmpty();
    }

    @Override
    public void close() {
        buffer.close();
    }
}
