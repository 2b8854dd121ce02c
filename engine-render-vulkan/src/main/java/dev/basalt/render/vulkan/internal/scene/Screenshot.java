package dev.basalt.render.vulkan.internal.scene;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutByte;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.TextureData;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.GpuBuffer;
import dev.basalt.render.vulkan.internal.device.GpuImage;
import dev.basalt.render.vulkan.internal.device.GraphRunner;
import dev.basalt.render.vulkan.internal.device.PassContext;
import dev.basalt.render.vulkan.internal.device.Transfers;
import dev.basalt.render.vulkan.internal.graph.Access;
import dev.basalt.render.vulkan.internal.graph.FrameGraph;
import dev.basalt.render.vulkan.internal.graph.GraphBuffer;
import dev.basalt.render.vulkan.internal.graph.GraphImage;
import dev.basalt.render.vulkan.internal.graph.ImageSpec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;

/** Saves a picture as a PNG file. */
public final class Screenshot {
    private static final int CHANNELS = 3;

    private Screenshot() {}

    /** Waits for the picture, which is in {@link SceneRenderer#PICTURE_FORMAT}, and writes it. */
    public static void save(Gpu gpu, Frames frames, GpuImage picture, Path file) {
        write(file, download(gpu, frames, picture, rgb -> encode(rgb, picture.spec)));
    }

    /** Waits for the picture, and shrinks it by averaging. */
    public static TextureData thumbnail(Gpu gpu, Frames frames, GpuImage picture, int maxSide) {
        int wide = picture.spec.width();
        int high = picture.spec.height();
        int longest = Math.max(maxSide, Math.max(wide, high));
        int width = Math.max(1, wide * maxSide / longest);
        int height = Math.max(1, high * maxSide / longest);
        return download(gpu, frames, picture, rgb -> {
            byte[] texels = new byte[4 * width * height];
            Arrays.fill(texels, (byte) 0xff);
            for (int i = 0; i < width * height; i++) {
                int left = i % width * wide / width;
                int right = (i % width + 1) * wide / width;
                int top = i / width * high / height;
                int bottom = (i / width + 1) * high / height;
                for (int channel = 0; channel < CHANNELS; channel++) {
                    int sum = 0;
                    for (int y = top; y < bottom; y++) {
                        for (int x = left; x < right; x++) sum += rgb.get(CHANNELS * (y * wide + x) + channel) & 0xff;
                    }
                    texels[4 * i + channel] = (byte) (sum / ((right - left) * (bottom - top)));
                }
            }
            return TextureData.rgba8(width, height, texels);
        });
    }

    private static <T> T download(Gpu gpu, Frames frames, GpuImage picture, Function<ByteBuffer, T> useRgb) {
        ImageSpec spec = picture.spec;
        long pixels = (long) spec.width() * spec.height();
        FrameGraph<PassContext> graph = new FrameGraph<>();
        GraphImage source = graph.importImage("picture", spec, Access.TRANSFER_READ, Access.TRANSFER_READ);
        GraphBuffer target = graph.importBuffer("screenshot", 4 * pixels, Access.NONE, Access.HOST_READ);
        graph.pass("screenshot")
                .read(source, Access.TRANSFER_READ)
                .write(target, Access.TRANSFER_WRITE)
                .records(context ->
                        Transfers.copy(context.commands(), context.image(source), 0, context.buffer(target)));
        try (GraphRunner runner = new GraphRunner(gpu, graph);
                GpuBuffer copy = GpuBuffer.allocate(
                        gpu, target.name, target.bytes, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Memory.READBACK)) {
            runner.bind(source, picture).bind(target, copy).run(frames.begin());
            frames.submit();
            frames.finishAll();
            // Packs in place, from blue, green, red and alpha; writing never overtakes reading.
            for (long i = 0; i < pixels; i++) {
                int argb = memGetInt(copy.address + 4 * i);
                for (int channel = 0; channel < CHANNELS; channel++) {
                    memPutByte(copy.address + CHANNELS * i + channel, (byte) (argb >> (16 - 8 * channel)));
                }
            }
            return useRgb.apply(memByteBuffer(copy.address, Math.toIntExact(CHANNELS * pixels)));
        }
    }

    /** With stb, not ImageIO: AWT and GLFW both want the first thread on macOS. */
    private static byte[] encode(ByteBuffer rgb, ImageSpec spec) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] bytes = new byte[size];
            memByteBuffer(data, size).get(bytes);
            png.writeBytes(bytes);
        })) {
            if (!STBImageWrite.stbi_write_png_to_func(sink, NULL, spec.width(), spec.height(), CHANNELS, rgb, 0)) {
                throw new BasaltException("There is too little memory to encode the screenshot");
            }
        }
        return png.toByteArray();
    }

    private static void write(Path file, byte[] png) {
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) Files.createDirectories(folder);
            Files.write(file, png);
        } catch (IOException e) {
            throw new BasaltException(
                    "Could not write the screenshot " + file + " (" + e + "). Name a file that can be written.", e);
        }
    }
}
