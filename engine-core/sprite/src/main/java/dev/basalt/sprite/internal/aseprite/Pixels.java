package dev.basalt.sprite.internal.aseprite;

import dev.basalt.asset.TextureData;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A pixel is an int whose bytes, from the lowest, are red, green, blue and straight alpha. */
final class Pixels {
    private Pixels() {}

    static int pack(int red, int green, int blue, int alpha) {
        return red | green << 8 | blue << 16 | alpha << 24;
    }

    static int channel(int pixel, int index) {
        return pixel >>> (8 * index) & 0xff;
    }

    static int alpha(int pixel) {
        return pixel >>> 24;
    }

    static int alpha(int pixel, int alpha) {
        return (pixel & 0xffffff) | alpha << 24;
    }

    /** Multiplies by {@code share / 255}, rounding as Aseprite does, also for a negative value. */
    static int scale(int value, int share) {
        int product = value * share + 128;
        return (product + (product >> 8)) >> 8;
    }

    static TextureData texture(int width, int height, int[] pixels) {
        ByteBuffer bytes = ByteBuffer.allocate(pixels.length * 4).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(pixels);
        return TextureData.rgba8(width, height, bytes.array());
    }
}
