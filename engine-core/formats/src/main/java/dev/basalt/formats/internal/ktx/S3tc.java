package dev.basalt.formats.internal.ktx;

import dev.basalt.formats.internal.image.Half;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Decodes BC1 to BC5 blocks, for devices that cannot sample them. */
final class S3tc {
    private S3tc() {}

    static void bc1(ByteBuffer in, int at, int[] out, boolean cutOut) {
        colors(in, at, out, in.getChar(at) > in.getChar(at + 2), cutOut);
    }

    static void bc2(ByteBuffer in, int at, int[] out) {
        colors(in, at + 8, out, true, false);
        for (int texel = 0; texel < 16; texel++) {
            out[texel * 4 + 3] = (int) ((in.getLong(at) >>> (texel * 4)) & 15) * 17;
        }
    }

    static void bc3(ByteBuffer in, int at, int[] out) {
        colors(in, at + 8, out, true, false);
        ramp(in, at, out, 3, false);
    }

    /** BC4 has one channel and BC5 two. Signed values become halves. */
    static void rgtc(ByteBuffer in, int at, int[] out, int channels, boolean signed) {
        Arrays.fill(out, 0);
        for (int channel = 0; channel < channels; channel++) ramp(in, at + channel * 8, out, channel, signed);
        for (int texel = 0; texel < 16; texel++) out[texel * 4 + 3] = signed ? Half.ONE : 255;
    }

    private static void colors(ByteBuffer in, int at, int[] out, boolean fourColors, boolean cutOut) {
        int selectors = in.getInt(at + 4);
        for (int channel = 0; channel < 3; channel++) {
            int first = expand(in.getChar(at), channel);
            int second = expand(in.getChar(at + 2), channel);
            for (int texel = 0; texel < 16; texel++) {
                int selector = (selectors >>> (texel * 2)) & 3;
                out[texel * 4 + channel] = switch (selector) {
                    case 0 -> first;
                    case 1 -> second;
                    case 2 -> fourColors ? (2 * first + second + 1) / 3 : (first + second + 1) / 2;
                    default -> fourColors ? (first + 2 * second + 1) / 3 : 0;
                };
                out[texel * 4 + 3] = cutOut && !fourColors && selector == 3 ? 0 : 255;
            }
        }
    }

    private static int expand(int rgb565, int channel) {
        int mask = channel == 1 ? 63 : 31;
        int value = (rgb565 >> (channel == 0 ? 11 : channel == 1 ? 5 : 0)) & mask;
        return (value * 255 + mask / 2) / mask;
    }

    private static void ramp(ByteBuffer in, int at, int[] out, int channel, boolean signed) {
        int first = signed ? in.get(at) : in.get(at) & 0xff;
        int second = signed ? in.get(at + 1) : in.get(at + 1) & 0xff;
        int steps = first > second ? 7 : 5;
        first = Math.max(first, -127);
        second = Math.max(second, -127);
        for (int texel = 0; texel < 16; texel++) {
            int selector = (int) (in.getLong(at) >>> (16 + texel * 3)) & 7;
            int weight = selector == 0 ? 0 : selector == 1 ? steps : selector - 1;
            float value = (first * (steps - weight) + second * weight) / (float) steps;
            if (selector > steps) value = selector == 6 ? (signed ? -127 : 0) : (signed ? 127 : 255);
            out[texel * 4 + channel] = signed ? Half.of(value / 127) : Math.round(value);
        }
    }
}
