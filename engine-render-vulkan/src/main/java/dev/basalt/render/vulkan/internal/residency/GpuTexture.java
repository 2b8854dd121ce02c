package dev.basalt.render.vulkan.internal.residency;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_BLIT_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_BLIT_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;

import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A texture's first image with its mips, which the device makes where the file had none. */
public final class GpuTexture implements Resident {
    private static final int FILTERED =
            VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT | VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
    private static final int SCALABLE = VK_FORMAT_FEATURE_BLIT_SRC_BIT | VK_FORMAT_FEATURE_BLIT_DST_BIT;
    private static final Logger LOG = LoggerFactory.getLogger(GpuTexture.class);

    private final GpuImage image;
    private final TextureFormat format;
    /** The levels still to be copied; the first is positioned at its next row. */
    private final Deque<ByteBuffer> waiting = new ArrayDeque<>();

    private int mip;
    /** In texels. */
    private int row;

    private GpuTexture(Gpu gpu, String name, TextureData data, int firstLevel, boolean srgb) {
        format = data.format();
        for (int level = firstLevel; level < data.levelCount(); level++) waiting.add(data.level(level));
        int width = Math.max(1, data.width() >> firstLevel);
        int height = Math.max(1, data.height() >> firstLevel);
        int vkFormat = format.vkFormat(srgb);
        int full = ImageSpec.fullMipCount(width, height);
        // A volume has more levels than its first slice can.
        while (waiting.size() > full) waiting.removeLast();
        int mips = waiting.size() == 1 && gpu.supports(vkFormat, SCALABLE) ? full : waiting.size();
        int usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
        image = GpuImage.allocate(gpu, "texture " + name, new ImageSpec(width, height, vkFormat, mips, 1), usage);
    }

    /** Starts a copy in the nearest form that the device can sample, or a magenta one where there is none. */
    static GpuTexture create(Gpu gpu, String name, TextureData data, boolean srgb) {
        boolean sampled = canSample(gpu, data.format());
        int firstLevel = 0;
        while (Math.max(data.width(), data.height()) >> firstLevel > gpu.maxImageSize) firstLevel++;
        if (firstLevel >= data.levelCount() || (!sampled && data.format().compressed())) {
            LOG.warn(
                    "{} cannot show the texture {} ({}, {}x{}; its limit is {} a side), so it is drawn magenta",
                    gpu.name,
                    name,
                    data.format(),
                    data.width(),
                    data.height(),
                    gpu.maxImageSize);
            return new GpuTexture(gpu, name, texel(0xff, 0, 0xff), 0, srgb);
        }
        boolean narrow = !sampled || (srgb && data.format() == TextureFormat.RGBA16);
        return new GpuTexture(gpu, name, narrow ? data.toRgba8() : data, firstLevel, srgb);
    }

    static TextureData texel(int red, int green, int blue) {
        return TextureData.rgba8(1, 1, new byte[] {(byte) red, (byte) green, (byte) blue, (byte) 0xff});
    }

    static boolean canSample(Gpu gpu, TextureFormat format) {
        return gpu.supports(format.vkFormat(false), FILTERED) && gpu.supports(format.vkFormat(true), FILTERED);
    }

    public long view() {
        return image.view();
    }

    @Override
    public long bytes() {
        long bytes = 0;
        for (int level = 0; level < image.spec.mips(); level++) {
            bytes += format.byteSize(image.spec.mipWidth(level), image.spec.mipHeight(level));
        }
        return bytes;
    }

    @Override
    public long upload(Frame frame, long allowance) {
        long copied = 0;
        while (!complete()) {
            long bytes = copyRows(frame, allowance - copied);
            if (bytes == 0) return copied;
            copied += bytes;
        }
        makeMissingMips(frame.commands);
        return copied;
    }

    private long copyRows(Frame frame, long allowance) {
        int width = image.spec.mipWidth(mip);
        int height = image.spec.mipHeight(mip);
        long blockRows = allowance / format.byteSize(width, 1);
        int rows = (int) Math.min(height - row, blockRows * format.blockSize());
        if (rows == 0) return 0;
        if (mip == 0 && row == 0) {
            Transfers.transition(frame.commands, image, 0, image.spec.mips(), Access.NONE, Access.TRANSFER_WRITE);
        }
        int bytes = (int) format.byteSize(width, rows);
        ByteBuffer level = waiting.element();
        memByteBuffer(frame.uploads.allocate(bytes), bytes).put(0, level, level.position(), bytes);
        level.position(level.position() + bytes);
        try (MemoryStack stack = stackPush()) {
            VkBufferImageCopy.Buffer region = VkBufferImageCopy.calloc(1, stack).bufferOffset(frame.uploads.offset());
            region.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, mip, 0, 1);
            region.imageOffset().set(0, row, 0);
            region.imageExtent().set(width, rows, 1);
            vkCmdCopyBufferToImage(
                    frame.commands, frame.uploads.buffer(), image.handle, Access.TRANSFER_WRITE.layout, region);
        }
        row += rows;
        if (row == height) {
            waiting.remove();
            mip++;
            row = 0;
        }
        return bytes;
    }

    /** Halves each level into the next. Blits filter in linear light, so sRGB mips keep their brightness. */
    private void makeMissingMips(VkCommandBuffer commands) {
        int mips = image.spec.mips();
        int sources = mips - mip;
        for (int level = mip; level < mips; level++) {
            Transfers.transition(commands, image, level - 1, 1, Access.TRANSFER_WRITE, Access.TRANSFER_READ);
            Transfers.blit(commands, image, level - 1, image, level);
        }
        if (sources > 0) {
            Transfers.transition(commands, image, 0, sources, Access.TRANSFER_READ, Access.FRAGMENT_SAMPLED);
        }
        Transfers.transition(commands, image, sources, mips - sources, Access.TRANSFER_WRITE, Access.FRAGMENT_SAMPLED);
    }

    @Override
    public boolean complete() {
        return waiting.isEmpty();
    }

    @Override
    public void close() {
        image.close();
    }
}
