package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateBuffer;
import static org.lwjgl.util.vma.Vma.vmaDestroyBuffer;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_BUFFER;
import static org.lwjgl.vulkan.VK10.vkCreateBuffer;

import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/** A buffer and, unless a frame graph lends it some, its memory. */
public final class GpuBuffer implements Owned {
    /** Which side touches the memory. */
    public enum Memory {
        DEVICE(0),
        /** Mapped; the CPU writes it and never reads it. */
        UPLOAD(VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT | VMA_ALLOCATION_CREATE_MAPPED_BIT),
        /** Mapped; the CPU reads it. */
        READBACK(VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT | VMA_ALLOCATION_CREATE_MAPPED_BIT);

        private final int flags;

        Memory(int flags) {
            this.flags = flags;
        }
    }

    public final long handle;
    public final long bytes;
    /** Where mapped memory begins; 0 for {@link Memory#DEVICE}. It is coherent, so it needs no flush. */
    public final long address;

    private final Gpu gpu;
    private final long allocation;

    private GpuBuffer(Gpu gpu, String name, long handle, long bytes, long allocation, long address) {
        this.gpu = gpu;
        this.handle = handle;
        this.bytes = bytes;
        this.allocation = allocation;
        this.address = address;
        gpu.label(VK_OBJECT_TYPE_BUFFER, handle, name);
    }

    public static GpuBuffer allocate(Gpu gpu, String name, long bytes, int usage, Memory memory) {
        try (MemoryStack stack = stackPush()) {
            VmaAllocationCreateInfo wanted = VmaAllocationCreateInfo.calloc(stack)
                    .usage(VMA_MEMORY_USAGE_AUTO)
                    .flags(memory.flags)
                    .requiredFlags(memory == Memory.DEVICE ? 0 : VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
            LongBuffer buffer = stack.mallocLong(1);
            PointerBuffer allocation = stack.mallocPointer(1);
            VmaAllocationInfo granted = VmaAllocationInfo.calloc(stack);
            Vk.check(
                    vmaCreateBuffer(gpu.allocator, info(stack, bytes, usage), wanted, buffer, allocation, granted),
                    "allocate " + bytes + " bytes for " + name);
            return new GpuBuffer(gpu, name, buffer.get(0), bytes, allocation.get(0), granted.pMappedData());
        }
    }

    /** A buffer with no memory yet. */
    static GpuBuffer unbound(Gpu gpu, String name, long bytes, int usage) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer buffer = stack.mallocLong(1);
            Vk.check(vkCreateBuffer(gpu.device, info(stack, bytes, usage), null, buffer), "create " + name);
            return new GpuBuffer(gpu, name, buffer.get(0), bytes, NULL, NULL);
        }
    }

    private static VkBufferCreateInfo info(MemoryStack stack, long bytes, int usage) {
        return VkBufferCreateInfo.calloc(stack).sType$Default().size(bytes).usage(usage);
    }

    @Override
    public void close() {
        vmaDestroyBuffer(gpu.allocator, handle, allocation);
    }
}
