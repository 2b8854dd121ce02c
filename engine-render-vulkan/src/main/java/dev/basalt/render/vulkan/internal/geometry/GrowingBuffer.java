package dev.basalt.render.vulkan.internal.geometry;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

import dev.basalt.app.BasaltException;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.view.Services;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A buffer that is replaced by a larger one when it must hold more, with no need for a new frame graph. */
public final class GrowingBuffer implements Owned {
    private static final long LEAST_BYTES = 4096;

    private final Services services;
    private final String name;
    private final int usage;
    private final long limit;
    private @Nullable GpuBuffer buffer;

    public GrowingBuffer(Services services, String name, int otherUsage) {
        this.services = services;
        this.name = name;
        boolean texels = (otherUsage & VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT) != 0;
        limit = texels ? services.gpu().maxTexelBytes : services.gpu().maxStorageBytes;
        usage = otherUsage | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    }

    /** Throws unless one shader binding can hold so many bytes. */
    static void checkRange(Gpu gpu, String what, long bytes, long limit) {
        if (bytes > limit) {
            throw new BasaltException("The " + what + " would take " + bytes + " bytes, but " + gpu.name
                    + " allows a shader at most " + limit + ". Have fewer meshes in the world at once.");
        }
    }

    /** Makes room, and returns whether that lost the contents. */
    public boolean reserve(long bytes) {
        if (buffer != null && buffer.bytes >= bytes) return false;
        Gpu gpu = services.gpu();
        checkRange(gpu, name, bytes, limit);
        long size = Math.min(Math.max(LEAST_BYTES, bytes + bytes / 4), limit) & -16;
        GpuBuffer larger = GpuBuffer.allocate(gpu, name, size, usage, GpuBuffer.Memory.DEVICE);
        if (buffer != null) services.frames().retire(buffer);
        buffer = larger;
        return true;
    }

    public long handle() {
        return Objects.requireNonNull(buffer).handle;
    }

    public void bind(Frame frame, long set, int binding) {
        long bytes = Objects.requireNonNull(buffer).bytes;
        frame.descriptors.setBuffer(set, binding, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, handle(), 0, bytes);
    }

    /** Binds it as texels of four words. */
    void bindTexels(Frame frame, long set, int binding, int format) {
        frame.descriptors.setTexels(set, binding, format, handle(), 0, Objects.requireNonNull(buffer).bytes);
    }

    /**
     * Stands for the buffer in a graph. Barriers on buffers are global, so the graph needs no handle; and since the frame
     * ends ready for the next one's first write, frames in flight can share the buffer.
     */
    public GraphBuffer declare(FrameGraph<PassContext> graph, String prefix, Access firstWrite) {
        return graph.importBuffer(prefix + name, LEAST_BYTES, firstWrite, firstWrite);
    }

    @Override
    public void close() {
        if (buffer != null) buffer.close();
    }
}
