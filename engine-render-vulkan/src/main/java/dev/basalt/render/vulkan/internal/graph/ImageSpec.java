package dev.basalt.render.vulkan.internal.graph;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;

/**
 * The shape of an image.
 *
 * @param format a {@code VkFormat}
 */
public record ImageSpec(int width, int height, int format, int mips, int samples) {
    public ImageSpec {
        if (width < 1 || height < 1 || mips < 1 || mips > fullMipCount(width, height)) {
            throw new IllegalArgumentException("No image can be " + width + "x" + height + " with " + mips + " mips");
        }
    }

    public static ImageSpec of(int width, int height, int format) {
        return new ImageSpec(width, height, format, 1, 1);
    }

    /** The number of levels from this size down to one texel. */
    public static int fullMipCount(int width, int height) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
    }

    public ImageSpec withMips(int count) {
        return new ImageSpec(width, height, format, count, samples);
    }

    public ImageSpec withSamples(int count) {
        return new ImageSpec(width, height, format, mips, count);
    }

    public ImageSpec withFormat(int other) {
        return new ImageSpec(width, height, other, mips, samples);
    }

    public int mipWidth(int mip) {
        return Math.max(1, width >> mip);
    }

    public int mipHeight(int mip) {
        return Math.max(1, height >> mip);
    }

    /** The {@code VkImageAspectFlags} that views and barriers need. */
    public int aspect() {
        boolean depth = format == VK_FORMAT_D32_SFLOAT || format == VK_FORMAT_D16_UNORM;
        return depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    }
}
