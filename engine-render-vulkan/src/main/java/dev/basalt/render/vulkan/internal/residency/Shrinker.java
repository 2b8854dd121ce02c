package dev.basalt.render.vulkan.internal.residency;

import static org.lwjgl.stb.STBImageResize.STBIR_EDGE_CLAMP;
import static org.lwjgl.stb.STBImageResize.STBIR_FILTER_BOX;
import static org.lwjgl.stb.STBImageResize.STBIR_RGBA_PM;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_FLOAT;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_HALF_FLOAT;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_UINT16;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_UINT8;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_UINT8_SRGB;
import static org.lwjgl.stb.STBImageResize.nstbir_resize;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import java.nio.ByteBuffer;

/** Makes a smaller level of an image that has none, so that its full size never has to be on the device. */
final class Shrinker {
    private Shrinker() {}

    /** Averages in linear light, as the device does for the levels below. It may run on any thread. */
    static ByteBuffer shrink(TextureData data, boolean srgb, int width, int height) {
        TextureFormat format = data.format();
        int type = switch (format) {
            case RGBA8 -> srgb ? STBIR_TYPE_UINT8_SRGB : STBIR_TYPE_UINT8;
            case RGBA16 -> STBIR_TYPE_UINT16;
            case RGBA16F -> STBIR_TYPE_HALF_FLOAT;
            case RGBA32F -> STBIR_TYPE_FLOAT;
            default -> throw new IllegalArgumentException(format + " cannot be scaled");
        };
        int bytes = (int) format.byteSize(data.width(), data.height());
        ByteBuffer from = memAlloc(bytes).put(0, data.level(0), 0, bytes);
        ByteBuffer to = memAlloc((int) format.byteSize(width, height));
        try {
            long done = nstbir_resize(
                    memAddress(from),
                    data.width(),
                    data.height(),
                    0,
                    memAddress(to),
                    width,
                    height,
                    0,
                    STBIR_RGBA_PM,
                    type,
                    STBIR_EDGE_CLAMP,
                    STBIR_FILTER_BOX);
            if (done == 0) throw new BasaltException("There is too little memory to scale a texture down");
            return ByteBuffer.allocate(to.remaining()).put(0, to, 0, to.remaining());
        } finally {
            memFree(from);
            memFree(to);
        }
    }
}
