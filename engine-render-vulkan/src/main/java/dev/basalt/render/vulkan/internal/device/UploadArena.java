package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

/**
 * Mapped memory for what one frame hands to the device: uniforms, instances, lines and staged assets. It is emptied
 * when the frame's slot comes round again. {@link #buffer}, {@link #offset} and {@link #address} describe the latest
 * {@link #allocate}.
 */
public final class UploadArena implements Owned {
    private static final long MIN_BYTES = 1 << 20;
    /** After this many frames of using under a quarter of the buffer, as after loading, the memory is given back. */
    private static final int SHRINK_AFTER = 120;

    private static final int USAGE = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT
            | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT
            | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
            | VK_BUFFER_USAGE_TRANSFER_SRC_BIT;

    private final Gpu gpu;
    /** Also a multiple of every texel block's size. */
    private final long alignment;
    /** Buffers that filled up this frame, which commands still refer to. */
    private final Closer outgrown = new Closer();

    private GpuBuffer current;
    private long offset;
    private long end;
    private int slackFrames;

    UploadArena(Gpu gpu) {
        this.gpu = gpu;
        this.alignment = Math.max(16, gpu.uniformAlignment);
        this.current = create(gpu, MIN_BYTES);
    }

    /** Reserves space and returns its address. */
    public long allocate(long bytes) {
        offset = (end + alignment - 1) & -alignment;
        if (offset + bytes > current.bytes) {
            GpuBuffer larger = create(gpu, (offset + bytes) * 5 / 4);
            outgrown.add(current);
            current = larger;
            offset = 0;
        }
        end = offset + bytes;
        return address();
    }

    public long buffer() {
        return current.handle;
    }

    public long offset() {
        return offset;
    }

    public long address() {
        return current.address + offset;
    }

    void reset() {
        outgrown.close();
        slackFrames = current.bytes > MIN_BYTES && end < current.bytes / 4 ? slackFrames + 1 : 0;
        if (slackFrames > SHRINK_AFTER) {
            GpuBuffer smaller = create(gpu, Math.max(MIN_BYTES, 2 * end));
            current.close();
            current = smaller;
        }
        end = 0;
    }

    private static GpuBuffer create(Gpu gpu, long bytes) {
        return GpuBuffer.allocate(gpu, "frame data", bytes, USAGE, GpuBuffer.Memory.UPLOAD);
    }

    @Override
    public void close() {
        outgrown.close();
        current.close();
    }
}
