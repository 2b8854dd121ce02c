package dev.basalt.formats.internal.ktx;

import dev.basalt.formats.internal.image.Half;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Decodes ETC2 and EAC blocks, which desktop devices cannot sample. A block is big-endian and lists texels by column. */
final class Etc2 {
    private static final int[] SMALL_STEPS = {2, 5, 9, 13, 18, 24, 33, 47};
    private static final int[] LARGE_STEPS = {8, 17, 29, 42, 60, 80, 106, 183};
    private static final int[] DISTANCES = {3, 6, 11, 16, 23, 32, 41, 64};

    /** Each EAC table's four positive steps as hexadecimal digits; its negative ones are their complements. */
    private static final int[] EAC_STEPS = {
        0x258e, 0x269c, 0x147c, 0x135c, 0x257b, 0x268a, 0x367a, 0x247a,
        0x1579, 0x1479, 0x1379, 0x1469, 0x2369, 0x0129, 0x3578, 0x2468
    };

    private Etc2() {}

    /** With {@code cutOut}, the bit that otherwise chooses differential colours says that the block is opaque. */
    static void rgb(ByteBuffer in, int at, int[] out, boolean cutOut) {
        long block = Long.reverseBytes(in.getLong(at));
        boolean differential = cutOut || bits(block, 33, 1) == 1;
        boolean holes = cutOut && bits(block, 33, 1) == 0;
        // A difference that overflows a channel selects one of the modes that ETC2 added.
        int overflowing = differential ? 0 : 3;
        while (overflowing < 3 && (second(block, overflowing) & ~31) == 0) overflowing++;
        for (int texel = 0; texel < 16; texel++) {
            int x = texel % 4;
            int y = texel / 4;
            int index = bits(block, 16 + x * 4 + y, 1) * 2 + bits(block, x * 4 + y, 1);
            boolean hole = holes && index == 2 && overflowing != 2;
            for (int channel = 0; channel < 3; channel++) {
                int value = switch (overflowing) {
                    case 0 -> tMode(block, channel, index);
                    case 1 -> hMode(block, channel, index);
                    case 2 -> planar(block, channel, x, y);
                    default -> {
                        boolean later = (bits(block, 32, 1) == 1 ? y : x) >= 2;
                        int table = bits(block, later ? 34 : 37, 3);
                        int step = index % 2 == 1 ? LARGE_STEPS[table] : holes ? 0 : SMALL_STEPS[table];
                        yield base(block, channel, differential, later) + (index < 2 ? step : -step);
                    }
                };
                out[texel * 4 + channel] = hole ? 0 : clamp(value, 0, 255);
            }
            out[texel * 4 + 3] = hole ? 0 : 255;
        }
    }

    static void rgba(ByteBuffer in, int at, int[] out) {
        rgb(in, at + 8, out, false);
        long block = Long.reverseBytes(in.getLong(at));
        for (int texel = 0; texel < 16; texel++) {
            out[texel * 4 + 3] = clamp(bits(block, 56, 8) + eacStep(block, texel) * bits(block, 52, 4), 0, 255);
        }
    }

    /** One or two channels of eleven bits, which become halves. */
    static void eac(ByteBuffer in, int at, int[] out, int channels, boolean signed) {
        Arrays.fill(out, 0);
        for (int channel = 0; channel < channels; channel++) {
            long block = Long.reverseBytes(in.getLong(at + channel * 8));
            int base = signed ? Math.max(-127, (int) (block >> 56)) * 8 : bits(block, 56, 8) * 8 + 4;
            int largest = signed ? 1023 : 2047;
            for (int texel = 0; texel < 16; texel++) {
                int value = base + eacStep(block, texel) * Math.max(1, bits(block, 52, 4) * 8);
                out[texel * 4 + channel] = Half.of((float) clamp(value, signed ? -largest : 0, largest) / largest);
                out[texel * 4 + 3] = Half.ONE;
            }
        }
    }

    private static int eacStep(long block, int texel) {
        int index = bits(block, 45 - 3 * (texel % 4 * 4 + texel / 4), 3);
        int step = bits(EAC_STEPS[bits(block, 48, 4)], 12 - index % 4 * 4, 4);
        return index < 4 ? ~step : step;
    }

    private static int base(long block, int channel, boolean differential, boolean later) {
        if (!differential) return widen(bits(block, (later ? 56 : 60) - channel * 8, 4), 4);
        return widen(later ? second(block, channel) : bits(block, 59 - channel * 8, 5), 5);
    }

    private static int second(long block, int channel) {
        return bits(block, 59 - channel * 8, 5) + (bits(block, 56 - channel * 8, 3) << 29 >> 29);
    }

    private static int tMode(long block, int channel, int index) {
        int first = bits(block, 59, 2) << 10 | bits(block, 48, 10);
        int distance = DISTANCES[bits(block, 34, 2) << 1 | bits(block, 32, 1)];
        return index == 0 ? nibble(first, channel) : nibble(bits(block, 36, 12), channel) + distance * (2 - index);
    }

    private static int hMode(long block, int channel, int index) {
        int first = bits(block, 56, 7) << 5 | bits(block, 51, 2) << 3 | bits(block, 47, 3);
        int second = bits(block, 35, 12);
        int distance = DISTANCES[bits(block, 34, 1) << 2 | bits(block, 32, 1) << 1 | (first >= second ? 1 : 0)];
        return nibble(index < 2 ? first : second, channel) + (index % 2 == 0 ? distance : -distance);
    }

    private static int planar(long block, int channel, int x, int y) {
        int width = channel == 1 ? 7 : 6;
        int origin = switch (channel) {
            case 0 -> bits(block, 57, 6);
            case 1 -> bits(block, 56, 1) << 6 | bits(block, 49, 6);
            default -> bits(block, 48, 1) << 5 | bits(block, 43, 2) << 3 | bits(block, 39, 3);
        };
        int right = channel == 0
                ? bits(block, 34, 5) << 1 | bits(block, 32, 1)
                : bits(block, channel == 1 ? 25 : 19, width);
        int below = bits(block, channel == 0 ? 13 : channel == 1 ? 6 : 0, width);
        return (widen(origin, width) * (4 - x - y) + widen(right, width) * x + widen(below, width) * y + 2) >> 2;
    }

    private static int nibble(int rgb444, int channel) {
        return widen(bits(rgb444, 8 - channel * 4, 4), 4);
    }

    private static int widen(int value, int width) {
        return value << (8 - width) | value >> (2 * width - 8);
    }

    private static int bits(long block, int lowest, int count) {
        return (int) (block >>> lowest) & ((1 << count) - 1);
    }

    private static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
