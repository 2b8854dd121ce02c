package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_CUBE;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_IMAGE_VIEW;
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

/** An image with its views, which are made on first use. */
public final class GpuImage implements Owned {
    public final long handle;
    public final ImageSpec spec;

    private final Gpu gpu;
    private final String name;
    private final long allocation;
    private final boolean ownsHandle;
    /** One view per mip, then one of all mips, then one for each layer of each mip. */
    private final long[] views;

    private GpuImage(Gpu gpu, String name, long handle, ImageSpec spec, long allocation, boolean ownsHandle) {
        this.gpu = gpu;
        this.name = name;
        this.handle = handle;
        this.spec = spec;
        this.allocation = allocation;
        this.ownsHandle = ownsHandle;
        this.views = new long[spec.mips() * (1 + spec.layers()) + 1];
        gpu.label(VK_OBJECT_TYPE_IMAGE, handle, name);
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
        return new GpuImage(gpu, "swapchain image", handle, spec, NULL, false);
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
                .flags(isCube(spec) ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0)
                .imageType(spec.kind() == ImageSpec.Kind.VOLUME ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D)
                .format(spec.format())
                .mipLevels(spec.mips())
                .arrayLayers(spec.layers())
                .samples(spec.samples())
                .usage(usage);
        info.extent().set(spec.width(), spec.height(), spec.mipDepth(0));
        return info;
    }

    private static boolean isCube(ImageSpec spec) {
        return spec.kind() == ImageSpec.Kind.CUBE || spec.kind() == ImageSpec.Kind.CUBE_ARRAY;
    }

    /** A view of every mip. */
    public long view() {
        return view(spec.mips(), viewType(), 0, spec.mips(), 0, spec.layers());
    }

    /** A view of one mip, in which the faces of cubes are an array. */
    public long mipView(int mip) {
        return view(mip, isCube(spec) ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : viewType(), mip, 1, 0, spec.layers());
    }

    /** A flat view of one layer or face. */
    public long layerView(int mip, int layer) {
        if (spec.kind() == ImageSpec.Kind.FLAT) return mipView(mip);
        return view(spec.mips() * (1 + layer) + 1 + mip, VK_IMAGE_VIEW_TYPE_2D, mip, 1, layer, 1);
    }

    private int viewType() {
        return switch (spec.kind()) {
            case FLAT -> VK_IMAGE_VIEW_TYPE_2D;
            case ARRAY -> VK_IMAGE_VIEW_TYPE_2D_ARRAY;
            case CUBE -> VK_IMAGE_VIEW_TYPE_CUBE;
            case CUBE_ARRAY -> VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
            case VOLUME -> VK_IMAGE_VIEW_TYPE_3D;
        };
    }

    private long view(int slot, int type, int firstMip, int mipCount, int firstLayer, int layerCount) {
        if (views[slot] == VK_NULL_HANDLE) {
            try (MemoryStack stack = stackPush()) {
                VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                        .sType$Default()
                        .image(handle)
                        .viewType(type)
                        .format(spec.format());
                info.subresourceRange().set(spec.aspect(), firstMip, mipCount, firstLayer, layerCount);
                LongBuffer out = stack.mallocLong(1);
                Vk.check(vkCreateImageView(gpu.device, info, null, out), "create an image view");
                views[slot] = out.get(0);
                String mip = mipCount < spec.mips() ? ", mip " + firstMip : "";
                String layer = layerCount < spec.layers() ? ", layer " + firstLayer : "";
                gpu.label(VK_OBJECT_TYPE_IMAGE_VIEW, views[slot], name + mip + layer);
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
