package dev.basalt.asset.internal;

import dev.basalt.asset.TextureFormat;

/** Reads the channels of uncompressed textures. */
public final class Texels {
    private Texels() {}

    /** Returns the channel at an index that counts four for each texel. */
    public static float channel(TextureFormat format, byte[] bytes, int index) {
        return switch (format) {
            case RGBA8 -> (bytes[index] & 0xff) / 255f;
            case RGBA16 -> uint16(bytes, index * 2) / 65535f;
            case RGBA16F -> half(uint16(bytes, index * 2));
            case RGBA32F -> Float.intBitsToFloat(uint16(bytes, index * 4) | uint16(bytes, index * 4 + 2) << 16);
            default -> throw new IllegalStateException("the texels of a " + format + " texture are compressed");
        };
    }

    private static int uint16(byte[] bytes, int at) {
        return (bytes[at] & 0xff) | (bytes[at + 1] & 0xff) << 8;
    }

    private static float half(int bits) {
        int exponent = bits >> 10 & 31;
        int mantissa = bits & 1023;
        float magnitude = switch (exponent) {
            case 0 -> Math.scalb((float) mantissa, -24);
            case 31 -> mantissa == 0 ? Float.POSITIVE_INFINITY : Float.NaN;
            default -> Math.scalb((float) (mantissa + 1024), exponent - 25);
        };
        return bits >= 0x8000 ? -magnitude : magnitude;
    }
}
