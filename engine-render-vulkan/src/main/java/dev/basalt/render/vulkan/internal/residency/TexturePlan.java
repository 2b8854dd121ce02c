package dev.basalt.render.vulkan.internal.residency;

import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import org.jspecify.annotations.Nullable;

/**
 * The mips that one texture can have on a device, of which a copy holds those from some level down.
 *
 * @param format as the device will hold it
 * @param finest the largest level that the device can hold
 * @param coarsest the smallest that a copy may begin with
 * @param end the level after the last
 * @param stored whether the file has the levels; if not, they are made from its one image
 */
record TexturePlan(TextureFormat format, int width, int height, int finest, int coarsest, int end, boolean stored) {
    /** No copy is made smaller than this a side: it would save next to nothing. */
    private static final int LEAST_SIDE = 32;

    /** Returns the plan for the nearest form that the device can sample, or null if there is none. */
    static @Nullable TexturePlan of(Gpu gpu, TextureData data, boolean srgb) {
        boolean sampled = GpuTexture.canSample(gpu, data.format());
        int side = Math.max(data.width(), data.height());
        int finest = 0;
        while (side >> finest > gpu.maxImageSize) finest++;
        if (finest >= data.levelCount() || (!sampled && data.format().compressed())) return null;
        boolean narrow = !sampled || (srgb && data.format() == TextureFormat.RGBA16);
        TextureFormat format = narrow ? TextureFormat.RGBA8 : data.format();
        // A volume has more levels than its first slice can.
        int full = ImageSpec.fullMipCount(data.width(), data.height());
        boolean stored = data.levelCount() > 1 || !GpuTexture.canScale(gpu, format.vkFormat(srgb));
        int end = stored ? Math.min(full, data.levelCount()) : full;
        int coarsest = finest;
        while (coarsest + 1 < end && side >> (coarsest + 1) >= LEAST_SIDE) coarsest++;
        return new TexturePlan(format, data.width(), data.height(), finest, coarsest, end, stored);
    }

    int width(int level) {
        return Math.max(1, width >> level);
    }

    int height(int level) {
        return Math.max(1, height >> level);
    }

    /** The device memory of a copy that begins with a level. */
    long bytes(int firstLevel) {
        long bytes = 0;
        for (int level = firstLevel; level < end; level++) bytes += format.byteSize(width(level), height(level));
        return bytes;
    }

    /** The coarsest level that has at least so many texels a side. */
    int levelFor(float texels) {
        int level = finest;
        while (level < coarsest && Math.min(width, height) >> (level + 1) >= texels) level++;
        return level;
    }
}
