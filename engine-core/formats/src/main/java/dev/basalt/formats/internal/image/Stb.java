package dev.basalt.formats.internal.image;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.formats.internal.Bytes;
import dev.basalt.formats.internal.NativeBytes;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Decodes a PNG or JPEG whose structure and size have been checked. */
final class Stb {
    private Stb() {}

    static TextureData decode(LoadContext context, ByteBuffer file, int width, int height, TextureFormat format) {
        int size = Bytes.reserve(context, format.byteSize(width, height));
        try (var source = NativeBytes.copyOf(file);
                var stack = MemoryStack.stackPush()) {
            IntBuffer x = stack.callocInt(1);
            IntBuffer y = stack.callocInt(1);
            IntBuffer channels = stack.callocInt(1);
            // Should stb read the header otherwise than we did, it must not go on to allocate by its own reading.
            if (!STBImage.stbi_info_from_memory(source.buffer(), x, y, channels)
                    || x.get(0) != width
                    || y.get(0) != height) {
                throw new BasaltException("has a damaged header");
            }
            long pixels = format == TextureFormat.RGBA16
                    ? MemoryUtil.memAddressSafe(STBImage.stbi_load_16_from_memory(source.buffer(), x, y, channels, 4))
                    : MemoryUtil.memAddressSafe(STBImage.stbi_load_from_memory(source.buffer(), x, y, channels, 4));
            if (pixels == MemoryUtil.NULL) throw new BasaltException("is damaged: " + STBImage.stbi_failure_reason());
            try {
                if (x.get(0) != width || y.get(0) != height) throw new BasaltException("states two different sizes");
                return TextureData.of(
                        format, TextureData.Shape.of(width, height), List.of(MemoryUtil.memByteBuffer(pixels, size)));
            } finally {
                STBImage.nstbi_image_free(pixels);
            }
        }
    }
}
