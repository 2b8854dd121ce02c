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
import static org.lwjgl.vulkan.VK10.vkCmdClearColorImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImage;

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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A texture's first image from some mip down, which the device makes where the file had none. */
public final class GpuTexture implements Resident {
    private static final int FILTERED =
            VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT | VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
    private static final int SCALABLE = VK_FORMAT_FEATURE_BLIT_SRC_BIT | VK_FORMAT_FEATURE_BLIT_DST_BIT;
    private static final Logger LOG = LoggerFactory.getLogger(GpuTexture.class);

    /** The level of the texture that is this copy's largest. */
    final int firstLevel;

    private final Gpu gpu;
    private final String name;
    private final TexturePlan plan;
    private final GpuImage image;
    private final TextureFormat format;

    /** The levels still to be copied; the first is positioned at its next row. */
    private final Deque<ByteBuffer> waiting = new ArrayDeque<>();

    /** Makes the first level, where the file lacks it. */
    private @Nullable CompletableFuture<ByteBuffer> shrinking;

    private int mip;
    /** In texels. */
    private int row;

    private GpuTexture(Gpu gpu, String name, TexturePlan plan, int firstLevel, int vkFormat) {
        this.gpu = gpu;
        this.name = name;
        this.plan = plan;
        this.firstLevel = firstLevel;
        format = plan.format();
        ImageSpec spec =
                new ImageSpec(plan.width(firstLevel), plan.height(firstLevel), vkFormat, plan.end() - firstLevel, 1);
        int usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
        image = GpuImage.allocate(gpu, "texture " + name, spec, usage);
    }

    /** Starts a copy of the levels from {@code firstLevel} down. */
    static GpuTexture start(
            Gpu gpu, String name, TextureData data, boolean srgb, TexturePlan plan, int firstLevel, Executor workers) {
        GpuTexture copy =
                new GpuTexture(gpu, name, plan, firstLevel, plan.format().vkFormat(srgb));
        TextureData source = plan.format() == data.format() ? data : data.toRgba8();
        if (firstLevel < source.levelCount()) {
            int end = Math.min(plan.end(), source.levelCount());
            for (int level = firstLevel; level < end; level++) copy.waiting.add(source.level(level));
        } else {
            copy.shrinking = CompletableFuture.supplyAsync(
                    () -> Shrinker.shrink(source, srgb, plan.width(firstLevel), plan.height(firstLevel)), workers);
        }
        return copy;
    }

    /** Starts a whole copy in the nearest form that the device can sample, or a magenta one where there is none. */
    static GpuTexture create(Gpu gpu, String name, TextureData data, boolean srgb) {
        TexturePlan plan = TexturePlan.of(gpu, data, srgb);
        if (plan != null) return start(gpu, name, data, srgb, plan, plan.finest(), Runnable::run);
        LOG.warn(
                "{} cannot show the texture {} ({}, {}x{}; its limit is {} a side), so it is drawn magenta",
                gpu.name,
                name,
                data.format(),
                data.width(),
                data.height(),
                gpu.maxImageSize);
        return create(gpu, name, texel(0xff, 0, 0xff), srgb);
    }

    /** Records the making of a black sRGB texture with all its mips, for its owner to draw into. */
    public static GpuTexture black(Gpu gpu, Frame frame, String name, int width, int height) {
        int mips = ImageSpec.fullMipCount(width, height);
        TexturePlan plan = new TexturePlan(TextureFormat.RGBA8, width, height, 0, 0, mips, false);
        GpuTexture texture = new GpuTexture(gpu, name, plan, 0, TextureFormat.RGBA8.vkFormat(true));
        Transfers.transition(frame.commands, texture.image, 0, mips, Access.NONE, Access.TRANSFER_WRITE);
        try (MemoryStack stack = stackPush()) {
            vkCmdClearColorImage(
                    frame.commands,
                    texture.image.handle,
                    Access.TRANSFER_WRITE.layout,
                    VkClearColorValue.calloc(stack).float32(3, 1),
                    VkImageSubresourceRange.malloc(stack).set(VK_IMAGE_ASPECT_COLOR_BIT, 0, mips, 0, 1));
        }
        Transfers.transition(frame.commands, texture.image, 0, mips, Access.TRANSFER_WRITE, Access.ANY_SAMPLED);
        return texture;
    }

    public GpuImage image() {
        return image;
    }

    /** Records the copying of this whole texture's levels, from a coarser one down, into a new texture. */
    GpuTexture from(Frame frame, int level) {
        GpuTexture copy = new GpuTexture(gpu, name, plan, level, image.spec.format());
        int dropped = level - firstLevel;
        int mips = copy.image.spec.mips();
        Transfers.transition(frame.commands, image, dropped, mips, Access.ANY_SAMPLED, Access.TRANSFER_READ);
        Transfers.transition(frame.commands, copy.image, 0, mips, Access.NONE, Access.TRANSFER_WRITE);
        try (MemoryStack stack = stackPush()) {
            VkImageCopy.Buffer regions = VkImageCopy.calloc(mips, stack);
            for (int i = 0; i < mips; i++) {
                VkImageCopy region = regions.get(i);
                region.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, dropped + i, 0, 1);
                region.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, i, 0, 1);
                region.extent().set(plan.width(level + i), plan.height(level + i), 1);
            }
            vkCmdCopyImage(
                    frame.commands,
                    image.handle,
                    Access.TRANSFER_READ.layout,
                    copy.image.handle,
                    Access.TRANSFER_WRITE.layout,
                    regions);
        }
        // Another view of this frame may already have chosen the old copy.
        Transfers.transition(frame.commands, image, dropped, mips, Access.TRANSFER_READ, Access.ANY_SAMPLED);
        Transfers.transition(frame.commands, copy.image, 0, mips, Access.TRANSFER_WRITE, Access.ANY_SAMPLED);
        return copy;
    }

    static boolean canScale(Gpu gpu, int vkFormat) {
        return gpu.supports(vkFormat, SCALABLE);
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
        return plan.bytes(firstLevel);
    }

    @Override
    public boolean prepared(boolean wait) {
        return wait || shrinking == null || shrinking.isDone();
    }

    @Override
    public long upload(Frame frame, long allowance) {
        if (shrinking != null) waiting.add(shrinking.join());
        shrinking = null;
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
            Transfers.transition(commands, image, 0, sources, Access.TRANSFER_READ, Access.ANY_SAMPLED);
        }
        Transfers.transition(commands, image, sources, mips - sources, Access.TRANSFER_WRITE, Access.ANY_SAMPLED);
    }

    @Override
    public boolean complete() {
        return shrinking == null && waiting.isEmpty();
    }

    @Override
    public void close() {
        if (shrinking != null) shrinking.cancel(false);
        image.close();
    }
}
