package dev.basalt.render.vulkan.internal.residency;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;

import dev.basalt.asset.MeshData;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;

/** A mesh in one buffer. Each attribute is a stream of its own, so that a shader fetches only what it reads. */
public final class GpuMesh implements Resident {
    public static final int INDICES = 0;
    public static final int POSITIONS = 1;
    public static final int NORMALS = 2;
    public static final int TANGENTS = 3;
    public static final int COLORS = 4;
    /** Indices that treat vertices in one place as one, for shaders that read nothing else: a cube has 8, not 24. */
    public static final int WELDED_INDICES = 5;
    /** The first set of texture coordinates; the others follow. */
    public static final int UVS = 6;

    /** Welding takes a hash look-up a vertex in mid-frame, and pays only for what is drawn by the thousand. */
    private static final int MAX_WELDED_VERTICES = 256;

    public final MeshData.Topology topology;
    public final int indexCount;
    public final int triangleCount;
    public final int uvSets;

    private final GpuBuffer buffer;
    /** Where each stream begins, and then where the last ends. */
    private final long[] offsets;
    /** What is still to be copied, in order. */
    private final Deque<Buffer> waiting = new ArrayDeque<>();

    private long written;

    GpuMesh(Gpu gpu, String name, MeshData data) {
        topology = data.topology();
        indexCount = data.indexCount();
        triangleCount = data.triangleCount();
        uvSets = data.uvSets();
        waiting.addAll(List.of(data.indices(), data.positions(), data.normals(), data.tangents(), data.colors()));
        waiting.add(weld(data));
        for (int set = 0; set < uvSets; set++) waiting.add(data.uvs(set));
        offsets = new long[waiting.size() + 1];
        int stream = 0;
        for (Buffer values : waiting) {
            offsets[stream + 1] = offsets[stream] + (long) values.remaining() * Float.BYTES;
            stream++;
        }
        waiting.removeIf(values -> !values.hasRemaining());
        int usage =
                VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
        buffer = GpuBuffer.allocate(
                gpu, "mesh " + name, Math.max(Float.BYTES, offsets[stream]), usage, GpuBuffer.Memory.DEVICE);
    }

    private static IntBuffer weld(MeshData data) {
        if (data.vertexCount() > MAX_WELDED_VERTICES) return IntBuffer.allocate(0);
        FloatBuffer positions = data.positions();
        Map<FloatBuffer, Integer> firstAt = new HashMap<>();
        int[] same = new int[data.vertexCount()];
        Arrays.setAll(same, vertex -> firstAt.computeIfAbsent(positions.slice(3 * vertex, 3), unused -> vertex));
        IntBuffer indices = data.indices();
        return IntBuffer.wrap(IntStream.range(0, data.indexCount())
                .map(i -> same[indices.get(i)])
                .toArray());
    }

    public long buffer() {
        return buffer.handle;
    }

    public long offset(int stream) {
        return offsets[stream];
    }

    public boolean has(int stream) {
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
            } else memFloatBuffer(start + staged, count).put(0, (FloatBuffer) values, from, count);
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
        if (complete()) Transfers.order(frame.commands, Access.TRANSFER_WRITE, Access.VERTEX_INPUT);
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
