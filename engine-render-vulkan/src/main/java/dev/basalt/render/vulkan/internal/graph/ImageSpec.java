package dev.basalt.render.vulkan.internal.graph;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;

/**
 * The shape of an image.
 *
 * @param format a {@code VkFormat}
 * @param slices the layers of an array, six for each cube, or the depth of a volume
 */
public record ImageSpec(int width, int height, int format, int mips, int samples, Kind kind, int slices) {
    /** How shaders see the image. */
    public enum Kind {
        FLAT,
        ARRAY,
        CUBE,
        CUBE_ARRAY,
        VOLUME
    }

    public ImageSpec {
        if (width < 1 || height < 1 || mips < 1 || mips > fullMipCount(width, height)) {
            throw new IllegalArgumentException("No image can be " + width + "x" + height + " with " + mips + " mips");
        }
        boolean cube = kind == Kind.CUBE || kind == Kind.CUBE_ARRAY;
        if (slices < 1 || (cube && (width != height || slices % 6 != 0))) {
            throw new IllegalArgumentException("No " + kind + " image can be " + width + "x" + height + "x" + slices);
        }
    }

    public ImageSpec(int width, int height, int format, int mips, int samples) {
        this(width, height, format, mips, samples, Kind.FLAT, 1);
    }

    public static ImageSpec of(int width, int height, int format) {
        return new ImageSpec(width, height, format, 1, 1);
    }

    /** The number of levels from this size down to one texel. */
    public static int fullMipCount(int width, int height) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
    }

    public ImageSpec withMips(int count) {
        return new ImageSpec(width, height, format, count, samples, kind, slices);
    }

    public ImageSpec withSamples(int count) {
        return new ImageSpec(width, height, format, mips, count, kind, slices);
    }

    public ImageSpec withFormat(int other) {
        return new ImageSpec(width, height, other, mips, samples, kind, slices);
    }

    /** An array, even if of one layer. */
    public ImageSpec withLayers(int count) {
        return new ImageSpec(width, height, format, mips, samples, Kind.ARRAY, count);
    }

    public ImageSpec cube() {
        return new ImageSpec(width, height, format, mips, samples, Kind.CUBE, 6);
    }

    /** An array of cubes, even if of one. */
    public ImageSpec cubes(int count) {
        return new ImageSpec(width, height, format, mips, samples, Kind.CUBE_ARRAY, 6 * count);
    }

    public int layers() {
        return kind == Kind.VOLUME ? 1 : slices;
    }

    public int mipDepth(int mip) {
        return kind == Kind.VOLUME ? Math.max(1, slices >> mip) : 1;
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
