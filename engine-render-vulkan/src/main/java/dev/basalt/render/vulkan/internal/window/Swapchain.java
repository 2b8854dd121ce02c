package dev.basalt.render.vulkan.internal.window;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_IMMEDIATE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceCapabilitiesKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfacePresentModesKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkCreateSwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkDestroySwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkGetSwapchainImagesKHR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCreateSemaphore;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;

import dev.basalt.app.BasaltException;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.device.Vk;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A surface's images at one size. Each has its own semaphore for presenting, which only its next acquire frees. */
final class Swapchain implements Owned {
    final long handle;
    final ImageSpec spec;
    final List<GpuImage> images = new ArrayList<>();
    final LongArrayList rendered = new LongArrayList();

    private final Gpu gpu;

    private Swapchain(Gpu gpu, long handle, ImageSpec spec) {
        this.gpu = gpu;
        this.handle = handle;
        this.spec = spec;
        int[] count = new int[1];
        Vk.check(vkGetSwapchainImagesKHR(gpu.device, handle, count, null), "list the window's images");
        long[] handles = new long[count[0]];
        Vk.check(vkGetSwapchainImagesKHR(gpu.device, handle, count, handles), "list the window's images");
        for (long image : handles) {
            images.add(GpuImage.borrow(gpu, image, spec));
            rendered.add(semaphore(gpu));
        }
    }

    /** A swapchain of the surface's size, or of the given one where it has none; null while that is zero. */
    static @Nullable Swapchain create(
            Gpu gpu, long surface, int width, int height, boolean vsync, @Nullable Swapchain old) {
        int format = chooseFormat(gpu, surface);
        int presentMode = choosePresentMode(gpu, surface, vsync);
        try (MemoryStack stack = stackPush()) {
            VkSurfaceCapabilitiesKHR can = VkSurfaceCapabilitiesKHR.malloc(stack);
            Vk.check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu.physical, surface, can), "measure the window");
            VkExtent2D extent = VkExtent2D.malloc(stack).set(can.currentExtent());
            if (extent.width() == -1) {
                extent.set(
                        Math.max(
                                can.minImageExtent().width(),
                                Math.min(can.maxImageExtent().width(), width)),
                        Math.max(
                                can.minImageExtent().height(),
                                Math.min(can.maxImageExtent().height(), height)));
            }
            if (extent.width() == 0 || extent.height() == 0) return null;
            if ((can.supportedUsageFlags() & VK_IMAGE_USAGE_TRANSFER_DST_BIT) == 0) {
                throw new BasaltException(gpu.name + " cannot copy pictures to this window. Update its driver.");
            }
            int images = Math.max(can.minImageCount(), Frames.IN_FLIGHT + 1);
            VkSwapchainCreateInfoKHR info = VkSwapchainCreateInfoKHR.calloc(stack)
                    .sType$Default()
                    .surface(surface)
                    .minImageCount(can.maxImageCount() == 0 ? images : Math.min(images, can.maxImageCount()))
                    .imageFormat(format)
                    .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .imageExtent(extent)
                    .imageArrayLayers(1)
                    .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT)
                    .preTransform(can.currentTransform())
                    // The lowest bit is "opaque".
                    .compositeAlpha(Integer.lowestOneBit(can.supportedCompositeAlpha()))
                    .presentMode(presentMode)
                    .clipped(true)
                    .oldSwapchain(old == null ? VK_NULL_HANDLE : old.handle);
            LongBuffer out = stack.mallocLong(1);
            int result = vkCreateSwapchainKHR(gpu.device, info, null, out);
            if (result == VK_ERROR_OUT_OF_DATE_KHR) return null;
            Vk.check(result, "create the window's images");
            return new Swapchain(gpu, out.get(0), ImageSpec.of(extent.width(), extent.height(), format));
        }
    }

    static long semaphore(Gpu gpu) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer out = stack.mallocLong(1);
            Vk.check(
                    vkCreateSemaphore(
                            gpu.device, VkSemaphoreCreateInfo.calloc(stack).sType$Default(), null, out),
                    "create a semaphore");
            return out.get(0);
        }
    }

    private static int chooseFormat(Gpu gpu, long surface) {
        int[] count = new int[1];
        Vk.check(vkGetPhysicalDeviceSurfaceFormatsKHR(gpu.physical, surface, count, null), "list the window's formats");
        try (VkSurfaceFormatKHR.Buffer offered = VkSurfaceFormatKHR.calloc(count[0])) {
            Vk.check(
                    vkGetPhysicalDeviceSurfaceFormatsKHR(gpu.physical, surface, count, offered),
                    "list the window's formats");
            return IntStream.of(VK_FORMAT_B8G8R8A8_SRGB, VK_FORMAT_R8G8B8A8_SRGB, VK_FORMAT_B8G8R8A8_UNORM)
                    .filter(wanted -> offered.stream()
                            .anyMatch(f -> f.format() == wanted && f.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR))
                    .findFirst()
                    .orElseThrow(() ->
                            new BasaltException("This display offers no 8-bit sRGB format. Set it to 24-bit colour."));
        }
    }

    private static int choosePresentMode(Gpu gpu, long surface, boolean vsync) {
        if (vsync) return VK_PRESENT_MODE_FIFO_KHR;
        int[] count = new int[1];
        Vk.check(vkGetPhysicalDeviceSurfacePresentModesKHR(gpu.physical, surface, count, null), "list present modes");
        int[] offered = new int[count[0]];
        Vk.check(
                vkGetPhysicalDeviceSurfacePresentModesKHR(gpu.physical, surface, count, offered), "list present modes");
        return IntStream.of(VK_PRESENT_MODE_MAILBOX_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR)
                .filter(IntArrayList.wrap(offered)::contains)
                .findFirst()
                .orElse(VK_PRESENT_MODE_FIFO_KHR);
    }

    @Override
    public void close() {
        images.forEach(GpuImage::close);
        vkDestroySwapchainKHR(gpu.device, handle, null);
        rendered.forEach((long semaphore) -> vkDestroySemaphore(gpu.device, semaphore, null));
    }
}
