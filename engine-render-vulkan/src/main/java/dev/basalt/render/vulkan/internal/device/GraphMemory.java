package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memPutLong;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_CAN_ALIAS_BIT;
import static org.lwjgl.util.vma.Vma.vmaAllocateMemory;
import static org.lwjgl.util.vma.Vma.vmaBindBufferMemory;
import static org.lwjgl.util.vma.Vma.vmaBindImageMemory;
import static org.lwjgl.util.vma.Vma.vmaFreeMemory;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
import static org.lwjgl.vulkan.VK10.vkGetBufferMemoryRequirements;
import static org.lwjgl.vulkan.VK10.vkGetImageMemoryRequirements;

import dev.basalt.render.vulkan.internal.graph.CompiledGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.GraphResource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;

/** The images and buffers behind a compiled graph's resources, by resource index. */
final class GraphMemory implements Owned {
    private final Gpu gpu;
    private final @Nullable GpuImage[] images;
    private final @Nullable GpuBuffer[] buffers;
    private final List<GraphImage> histories = new ArrayList<>();
    private final Closer objects = new Closer();
    private final Closer blocks = new Closer();
    private long transientBytes;

    GraphMemory(Gpu gpu, CompiledGraph<?> graph) {
        this.gpu = gpu;
        images = new GpuImage[graph.resources().size()];
        buffers = new GpuBuffer[images.length];
        try {
            for (GraphResource resource : graph.resources()) create(resource, graph.usage()[resource.index]);
            graph.slots().forEach(this::share);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    GpuImage image(GraphResource resource) {
        GpuImage image = images[resource.index];
        if (image == null) throw new IllegalStateException("Image '" + resource + "' is not declared or not bound");
        return image;
    }

    GpuBuffer buffer(GraphResource resource) {
        GpuBuffer buffer = buffers[resource.index];
        if (buffer == null) throw new IllegalStateException("Buffer '" + resource + "' is not declared or not bound");
        return buffer;
    }

    void bind(GraphImage resource, GpuImage image) {
        images[resource.index] = image;
    }

    void bind(GraphBuffer resource, GpuBuffer buffer) {
        buffers[resource.index] = buffer;
    }

    /** The halves of history pairs that hold the last frame. */
    List<GraphImage> histories() {
        return histories;
    }

    void swapHistories() {
        for (GraphImage previous : histories) {
            GpuImage oldest = images[previous.index];
            images[previous.index] = images[previous.twinIndex()];
            images[previous.twinIndex()] = oldest;
        }
    }

    long transientBytes() {
        return transientBytes;
    }

    private void create(GraphResource resource, int usage) {
        if (usage == 0 || resource.lifetime == GraphResource.Lifetime.IMPORTED) return;
        if (resource instanceof GraphBuffer buffer) {
            bind(buffer, objects.add(GpuBuffer.unbound(gpu, buffer.name, buffer.bytes, usage)));
        } else if (resource instanceof GraphImage image) {
            boolean shared = image.lifetime == GraphResource.Lifetime.TRANSIENT;
            bind(
                    image,
                    objects.add(
                            shared
                                    ? GpuImage.unbound(gpu, image.name, image.spec, usage)
                                    : GpuImage.allocate(gpu, image.name, image.spec, usage)));
            if (image.lifetime == GraphResource.Lifetime.PREVIOUS) histories.add(image);
        }
    }

    /** Puts all of a slot's occupants in one block, or, where no memory type suits them all, each in its own. */
    private void share(List<GraphResource> occupants) {
        try (MemoryStack stack = stackPush()) {
            VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
            long size = 0;
            long alignment = 1;
            int types = -1;
            for (GraphResource occupant : occupants) {
                if (occupant instanceof GraphImage) {
                    vkGetImageMemoryRequirements(gpu.device, image(occupant).handle, needs);
                } else vkGetBufferMemoryRequirements(gpu.device, buffer(occupant).handle, needs);
                size = Math.max(size, needs.size());
                alignment = Math.max(alignment, needs.alignment());
                types &= needs.memoryTypeBits();
            }
            if (types == 0) {
                occupants.forEach(occupant -> share(List.of(occupant)));
                return;
            }
            // LWJGL treats this struct as output only, and so gives it no setters.
            memPutLong(needs.address() + VkMemoryRequirements.SIZE, size);
            memPutLong(needs.address() + VkMemoryRequirements.ALIGNMENT, alignment);
            memPutInt(needs.address() + VkMemoryRequirements.MEMORYTYPEBITS, types);
            VmaAllocationCreateInfo wanted = VmaAllocationCreateInfo.calloc(stack)
                    .flags(VMA_ALLOCATION_CREATE_CAN_ALIAS_BIT)
                    .preferredFlags(VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
            PointerBuffer out = stack.mallocPointer(1);
            Vk.check(vmaAllocateMemory(gpu.allocator, needs, wanted, out, null), "allocate " + occupants);
            long block = out.get(0);
            blocks.onClose(() -> vmaFreeMemory(gpu.allocator, block));
            transientBytes += size;
            for (GraphResource occupant : occupants) {
                int result = occupant instanceof GraphImage
                        ? vmaBindImageMemory(gpu.allocator, block, image(occupant).handle)
                        : vmaBindBufferMemory(gpu.allocator, block, buffer(occupant).handle);
                Vk.check(result, "bind memory to " + occupant);
            }
        }
    }

    @Override
    public void close() {
        objects.close();
        blocks.close();
    }
}
