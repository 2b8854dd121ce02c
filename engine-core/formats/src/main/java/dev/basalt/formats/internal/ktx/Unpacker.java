package dev.basalt.formats.internal.ktx;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.TextureData.Shape;
import dev.basalt.asset.TextureFormat;
import dev.basalt.formats.internal.Bytes;
import dev.basalt.formats.internal.image.Half;
import java.nio.ByteBuffer;

/** Converts a stored Vulkan format, block by block or texel by texel, to four plain channels. */
record Unpacker(int blockSize, int blockBytes, TextureFormat target, Block block) {
    /** Decodes the block at an offset into the bits of red, green, blue and alpha for each texel, row by row. */
    @FunctionalInterface
    interface Block {
        void decode(ByteBuffer in, int at, int[] out);
    }

    static Unpacker of(int vkFormat) {
        return switch (vkFormat) {
            case 2 -> packed(2, TextureFormat.RGBA8, 12, 4, 8, 4, 4, 4, 0, 4);
            case 4 -> packed(2, TextureFormat.RGBA8, 11, 5, 5, 6, 0, 5, 0, 0);
            case 6 -> packed(2, TextureFormat.RGBA8, 11, 5, 6, 5, 1, 5, 0, 1);
            case 64 -> packed(4, TextureFormat.RGBA16, 0, 10, 10, 10, 20, 10, 30, 2);
            case 9, 15 -> channels("r", TextureFormat.RGBA8);
            case 16, 22 -> channels("rg", TextureFormat.RGBA8);
            case 23, 29 -> channels("rgb", TextureFormat.RGBA8);
            case 30, 36 -> channels("bgr", TextureFormat.RGBA8);
            case 44, 50 -> channels("bgra", TextureFormat.RGBA8);
            case 70, 77, 84 -> channels("rgb".substring(0, (vkFormat - 63) / 7), TextureFormat.RGBA16);
            case 76, 83, 90 -> channels("rgb".substring(0, (vkFormat - 69) / 7), TextureFormat.RGBA16F);
            case 100, 103, 106 -> channels("rgb".substring(0, (vkFormat - 97) / 3), TextureFormat.RGBA32F);
            case 122 -> new Unpacker(1, 4, TextureFormat.RGBA16F, Unpacker::smallFloats);
            case 123 -> new Unpacker(1, 4, TextureFormat.RGBA16F, Unpacker::sharedExponent);
            case 131, 132 -> new Unpacker(4, 8, TextureFormat.RGBA8, (in, at, out) -> S3tc.bc1(in, at, out, false));
            case 133, 134 -> new Unpacker(4, 8, TextureFormat.RGBA8, (in, at, out) -> S3tc.bc1(in, at, out, true));
            case 135, 136 -> new Unpacker(4, 16, TextureFormat.RGBA8, S3tc::bc2);
            case 137, 138 -> new Unpacker(4, 16, TextureFormat.RGBA8, S3tc::bc3);
            case 139, 140, 141, 142 -> {
                int channels = vkFormat < 141 ? 1 : 2;
                boolean signed = vkFormat % 2 == 0;
                TextureFormat target = signed ? TextureFormat.RGBA16F : TextureFormat.RGBA8;
                yield new Unpacker(4, 8 * channels, target, (in, at, out) -> S3tc.rgtc(in, at, out, channels, signed));
            }
            case 143, 144 -> new Unpacker(4, 16, TextureFormat.RGBA16F, new Bc6h(vkFormat == 144));
            case 145, 146 -> new Unpacker(4, 16, TextureFormat.RGBA8, new Bc7());
            case 147, 148 -> new Unpacker(4, 8, TextureFormat.RGBA8, (in, at, out) -> Etc2.rgb(in, at, out, false));
            case 149, 150 -> new Unpacker(4, 8, TextureFormat.RGBA8, (in, at, out) -> Etc2.rgb(in, at, out, true));
            case 151, 152 -> new Unpacker(4, 16, TextureFormat.RGBA8, Etc2::rgba);
            case 153, 154, 155, 156 -> {
                int channels = vkFormat < 155 ? 1 : 2;
                Block block = (in, at, out) -> Etc2.eac(in, at, out, channels, vkFormat % 2 == 0);
                yield new Unpacker(4, 8 * channels, TextureFormat.RGBA16F, block);
            }
            default ->
                throw new BasaltException(
                        "has an unsupported pixel format (VkFormat " + vkFormat + "); encode it as Basis, BC or RGBA");
        };
    }

    ByteBuffer unpack(LoadContext context, ByteBuffer in, Shape shape) {
        ByteBuffer out = Bytes.allocate(Bytes.reserve(context, shape.byteSize(target)));
        int[] texels = new int[blockSize * blockSize * 4];
        int at = 0;
        for (int image = 0; image < Ktx2File.images(shape); image++) {
            for (int top = 0; top < shape.height(); top += blockSize) {
                for (int left = 0; left < shape.width(); left += blockSize, at += blockBytes) {
                    block.decode(in, at, texels);
                    int channels = Math.min(blockSize, shape.width() - left) * 4;
                    for (int y = 0; y < Math.min(blockSize, shape.height() - top); y++) {
                        int first = ((image * shape.height() + top + y) * shape.width() + left) * 4;
                        for (int i = 0; i < channels; i++) store(out, first + i, texels[y * blockSize * 4 + i]);
                    }
                }
            }
        }
        return out;
    }

    private void store(ByteBuffer out, int index, int bits) {
        switch (target.blockBytes()) {
            case 4 -> out.put(index, (byte) bits);
            case 8 -> out.putShort(index * 2, (short) bits);
            default -> out.putInt(index * 4, bits);
        }
    }

    /** Channels as wide as the target's. As on a device, missing colours read 0 and missing alpha reads 1. */
    private static Unpacker channels(String order, TextureFormat target) {
        int bytes = target.blockBytes() / 4;
        int one = target == TextureFormat.RGBA16F
                ? Half.ONE
                : target == TextureFormat.RGBA32F ? Float.floatToIntBits(1) : -1;
        int[] places = order.chars().map("rgba"::indexOf).toArray();
        return new Unpacker(1, bytes * places.length, target, (in, at, out) -> {
            out[3] = one;
            for (int i = 0; i < places.length; i++) {
                out[places[i]] =
                        bytes == 1 ? in.get(at + i) : bytes == 2 ? in.getShort(at + i * 2) : in.getInt(at + i * 4);
            }
        });
    }

    /** The fields are a shift and a number of bits for each of red, green, blue and alpha. */
    private static Unpacker packed(int bytes, TextureFormat target, int... fields) {
        int full = target == TextureFormat.RGBA8 ? 255 : 65_535;
        return new Unpacker(1, bytes, target, (in, at, out) -> {
            int word = bytes == 2 ? in.getChar(at) : in.getInt(at);
            for (int channel = 0; channel < 4; channel++) {
                int mask = (1 << fields[channel * 2 + 1]) - 1;
                out[channel] = mask == 0 ? full : (((word >>> fields[channel * 2]) & mask) * full + mask / 2) / mask;
            }
        });
    }

    /** B10G11R11's floats are halves with no sign and fewer bits of mantissa. */
    private static void smallFloats(ByteBuffer in, int at, int[] out) {
        int word = in.getInt(at);
        out[0] = (word & 0x7ff) << 4;
        out[1] = ((word >>> 11) & 0x7ff) << 4;
        out[2] = (word >>> 22) << 5;
        out[3] = Half.ONE;
    }

    private static void sharedExponent(ByteBuffer in, int at, int[] out) {
        int word = in.getInt(at);
        for (int i = 0; i < 3; i++) {
            out[i] = Half.of(Math.scalb((float) ((word >>> (9 * i)) & 511), (word >>> 27) - 24));
        }
        out[3] = Half.ONE;
    }
}
