package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_IMAGE;
import static org.lwjgl.vulkan.VK10.vkCreateImage;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;

import dev.basalt.app.BasaltException;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** A 2D image with its views, which are made on first use. */
public final class GpuImage implements Owned {
    public final long handle;
    public final ImageSpec spec;

    private final Gpu gpu;
    private final long allocation;
    private final boolean ownsHandle;
    /** One view per mip, then one of all mips. */
    private final long[] views;

    private GpuImage(Gpu gpu, String name, long handle, ImageSpec spec, long allocation, boolean ownsHandle) {
        this.gpu = gpu;
        this.handle = handle;
        this.spec = spec;
        this.allocation = allocation;
        this.ownsHandle = ownsHandle;
        this.views = new long[spec.mips() + 1];
        if (ownsHandle) gpu.label(VK_OBJECT_TYPE_IMAGE, handle, name);
    }

    public static GpuImage allocate(Gpu gpu, String name, ImageSpec spec, int usage) {
        try (MemoryStack stack = stackPush()) {
            VmaAllocationCreateInfo wanted =
                    VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
            LongBuffer image = stack.mallocLong(1);
            PointerBuffer allocation = stack.mallocPointer(1);
            Vk.check(
                    vmaCreateImage(gpu.allocator, info(stack, gpu, name, spec, usage), wanted, image, allocation, null),
                    "allocate " + name);
            return new GpuImage(gpu, name, image.get(0), spec, allocation.get(0), true);
        }
    }

    /** An image that a swapchain owns. */
    public static GpuImage borrow(Gpu gpu, long handle, ImageSpec spec) {
        return new GpuImage(gpu, "", handle, spec, NULL, false);
    }

    /** An image with no memory yet. */
    static GpuImage unbound(Gpu gpu, String name, ImageSpec spec, int usage) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer image = stack.mallocLong(1);
            Vk.check(vkCreateImage(gpu.device, info(stack, gpu, name, spec, usage), null, image), "create " + name);
            return new GpuImage(gpu, name, image.get(0), spec, NULL, true);
        }
    }

    private static VkImageCreateInfo info(MemoryStack stack, Gpu gpu, String name, ImageSpec spec, int usage) {
        if (Math.max(spec.width(), spec.height()) > gpu.maxImageSize) {
            throw new BasaltException("The " + name + " would be " + spec.width() + "x" + spec.height() + ", but "
                    + gpu.name + " allows at most " + gpu.maxImageSize + " pixels a side. Choose a smaller size.");
        }
        VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                .sType$Default()
                .imageType(VK_IMAGE_TYPE_2D)
                .format(spec.format())
                .mipLevels(spec.mips())
                .arrayLayers(1)
                .samples(spec.samples())
                .usage(usage);
        info.extent().set(spec.width(), spec.height(), 1);
        return info;
    }

    /** A view of every mip. */
    public long view() {
        return view(spec.mips(), 0, spec.mips());
    }

    public long mipView(int mip) {
        return view(mip, mip, 1);
    }

    private long view(int slot, int firstMip, int mipCount) {
        if (views[slot] == VK_NULL_HANDLE) {
            try (MemoryStack stack = stackPush()) {
                VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                        .sType$Default()
                        .image(handle)
                        .viewType(VK_IMAGE_VIEW_TYPE_2D)
                        .format(spec.format());
                info.subresourceRange().set(spec.aspect(), firstMip, mipCount, 0, 1);
                LongBuffer out = stack.mallocLong(1);
                Vk.check(vkCreateImageView(gpu.device, info, null, out), "create an image view");
                views[slot] = out.get(0);
            }
        }
        return views[slot];
    }

    @Override
    public void close() {
        for (long view : views) {
            if (view != VK_NULL_HANDLE) vkDestroyImageView(gpu.device, view, null);
        }
        if (ownsHandle) vmaDestroyImage(gpu.allocator, handle, allocation);
    }
}
