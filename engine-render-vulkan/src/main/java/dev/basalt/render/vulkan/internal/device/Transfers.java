package dev.basalt.render.vulkan.internal.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_FAMILY_IGNORED;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;
import static org.lwjgl.vulkan.VK13.vkCmdPipelineBarrier2;

import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.Transition;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkImageMemoryBarrier2;
import org.lwjgl.vulkan.VkMemoryBarrier2;

/** Records copies, and the barriers of uploads. A frame graph's passes use the copies but never the barriers. */
public final class Transfers {
    private Transfers() {}

    /** Orders two uses of some mips of an image. */
    public static void transition(
            VkCommandBuffer commands, GpuImage image, int firstMip, int mips, Access from, Access to) {
        try (MemoryStack stack = stackPush()) {
            VkImageMemoryBarrier2.Buffer barrier = VkImageMemoryBarrier2.calloc(1, stack);
            fill(barrier.get(0), image, firstMip, mips, Transition.between(from, to));
            vkCmdPipelineBarrier2(
                    commands, VkDependencyInfo.calloc(stack).sType$Default().pImageMemoryBarriers(barrier));
        }
    }

    /** Orders two uses of any buffers. */
    public static void order(VkCommandBuffer commands, Access from, Access to) {
        try (MemoryStack stack = stackPush()) {
            VkMemoryBarrier2.Buffer barrier = VkMemoryBarrier2.calloc(1, stack);
            widen(barrier.get(0), Transition.between(from, to));
            vkCmdPipelineBarrier2(
                    commands, VkDependencyInfo.calloc(stack).sType$Default().pMemoryBarriers(barrier));
        }
    }

    /** Scales one whole mip into another, converting the format. */
    public static void blit(VkCommandBuffer commands, GpuImage source, int sourceMip, GpuImage target, int targetMip) {
        try (MemoryStack stack = stackPush()) {
            VkImageBlit.Buffer region = VkImageBlit.calloc(1, stack);
            region.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, sourceMip, 0, source.spec.layers());
            region.srcOffsets(1)
                    .set(
                            source.spec.mipWidth(sourceMip),
                            source.spec.mipHeight(sourceMip),
                            source.spec.mipDepth(sourceMip));
            region.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, targetMip, 0, target.spec.layers());
            region.dstOffsets(1)
                    .set(
                            target.spec.mipWidth(targetMip),
                            target.spec.mipHeight(targetMip),
                            target.spec.mipDepth(targetMip));
            vkCmdBlitImage(
                    commands,
                    source.handle,
                    Access.TRANSFER_READ.layout,
                    target.handle,
                    Access.TRANSFER_WRITE.layout,
                    region,
                    VK_FILTER_LINEAR);
        }
    }

    /** Copies the bits of an image into another of the same size. */
    public static void copy(VkCommandBuffer commands, GpuImage source, GpuImage target) {
        try (MemoryStack stack = stackPush()) {
            VkImageCopy.Buffer region = VkImageCopy.calloc(1, stack);
            region.srcSubresource().set(source.spec.aspect(), 0, 0, source.spec.layers());
            region.dstSubresource().set(source.spec.aspect(), 0, 0, source.spec.layers());
            region.extent().set(source.spec.width(), source.spec.height(), source.spec.mipDepth(0));
            vkCmdCopyImage(
                    commands,
                    source.handle,
                    Access.TRANSFER_READ.layout,
                    target.handle,
                    Access.TRANSFER_WRITE.layout,
                    region);
        }
    }

    /** Copies one mip into a buffer, tightly packed. */
    public static void copy(VkCommandBuffer commands, GpuImage source, int mip, GpuBuffer target) {
        try (MemoryStack stack = stackPush()) {
            VkBufferImageCopy.Buffer region = VkBufferImageCopy.calloc(1, stack);
            region.imageSubresource().set(source.spec.aspect(), mip, 0, source.spec.layers());
            region.imageExtent().set(source.spec.mipWidth(mip), source.spec.mipHeight(mip), source.spec.mipDepth(mip));
            vkCmdCopyImageToBuffer(commands, source.handle, Access.TRANSFER_READ.layout, target.handle, region);
        }
    }

    static void fill(VkImageMemoryBarrier2 barrier, GpuImage image, int firstMip, int mips, Transition transition) {
        barrier.sType$Default()
                .srcStageMask(transition.sourceStages())
                .srcAccessMask(transition.sourceAccess())
                .oldLayout(transition.oldLayout())
                .dstStageMask(transition.targetStages())
                .dstAccessMask(transition.targetAccess())
                .newLayout(transition.newLayout())
                .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .image(image.handle)
                .subresourceRange()
                .set(image.spec.aspect(), firstMip, mips, 0, image.spec.layers());
    }

    static void widen(VkMemoryBarrier2 barrier, Transition transition) {
        barrier.sType$Default()
                .srcStageMask(barrier.srcStageMask() | transition.sourceStages())
                .srcAccessMask(barrier.srcAccessMask() | transition.sourceAccess())
                .dstStageMask(barrier.dstStageMask() | transition.targetStages())
                .dstAccessMask(barrier.dstAccessMask() | transition.targetAccess());
    }
}
