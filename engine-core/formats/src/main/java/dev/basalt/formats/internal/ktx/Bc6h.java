package dev.basalt.formats.internal.ktx;

import dev.basalt.formats.internal.image.Half;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/** Decodes BC6H blocks to halves, for devices that cannot sample them. One instance serves one thread. */
final class Bc6h implements Unpacker.Block {
    /** For each of a mode's endpoint bits in the order stored: endpoint * 48 + channel * 16 + bit. */
    private record Mode(int[] bits) {
        /** A field is a channel, an endpoint, a colon, and a bit or a range of bits from the first stored to the last. */
        static Mode of(String fields) {
            return new Mode(Arrays.stream(fields.split(" ", -1))
                    .flatMapToInt(Mode::field)
                    .toArray());
        }

        private static IntStream field(String field) {
            int base = (field.charAt(1) - '0') * 48 + "rgb".indexOf(field.charAt(0)) * 16;
            String[] range = field.substring(3).split("-", -1);
            int from = Integer.parseInt(range[0]);
            int to = Integer.parseInt(range[range.length - 1]);
            return IntStream.rangeClosed(0, Math.abs(to - from)).map(i -> base + (from <= to ? from + i : from - i));
        }
    }

    private static final String TEN_BITS = "r0:0-9 g0:0-9 b0:0-9 ";
    private static final Map<Integer, Mode> MODES = Map.ofEntries(
            mode(
                    0,
                    "g2:4 b2:4 b3:4 " + TEN_BITS,
                    "r1:0-4 g3:4 g2:0-3 g1:0-4 b3:0 g3:0-3 b1:0-4 b3:1 b2:0-3 r2:0-4 b3:2 r3:0-4 b3:3"),
            mode(
                    1,
                    "g2:5 g3:4-5 r0:0-6 b3:0-1 b2:4 g0:0-6 b2:5 b3:2 g2:4 b0:0-6 b3:3 b3:5 b3:4 ",
                    "r1:0-5 g2:0-3 g1:0-5 g3:0-3 b1:0-5 b2:0-3 r2:0-5 r3:0-5"),
            mode(
                    2,
                    TEN_BITS,
                    "r1:0-4 r0:10 g2:0-3 g1:0-3 g0:10 b3:0 g3:0-3 b1:0-3 b0:10 b3:1 b2:0-3 r2:0-4 b3:2 r3:0-4 b3:3"),
            mode(
                    6,
                    TEN_BITS + "r1:0-3 r0:10 g3:4 g2:0-3 g1:0-4 g0:10 g3:0-3 ",
                    "b1:0-3 b0:10 b3:1 b2:0-3 r2:0-3 b3:0 b3:2 r3:0-3 g2:4 b3:3"),
            mode(
                    10,
                    TEN_BITS + "r1:0-3 r0:10 b2:4 g2:0-3 g1:0-3 g0:10 b3:0 g3:0-3 ",
                    "b1:0-4 b0:10 b2:0-3 r2:0-3 b3:1-2 r3:0-3 b3:4 b3:3"),
            mode(
                    14,
                    "r0:0-8 b2:4 g0:0-8 g2:4 b0:0-8 b3:4 ",
                    "r1:0-4 g3:4 g2:0-3 g1:0-4 b3:0 g3:0-3 b1:0-4 b3:1 b2:0-3 r2:0-4 b3:2 r3:0-4 b3:3"),
            mode(
                    18,
                    "r0:0-7 g3:4 b2:4 g0:0-7 b3:2 g2:4 b0:0-7 b3:3-4 ",
                    "r1:0-5 g2:0-3 g1:0-4 b3:0 g3:0-3 b1:0-4 b3:1 b2:0-3 r2:0-5 r3:0-5"),
            mode(
                    22,
                    "r0:0-7 b3:0 b2:4 g0:0-7 g2:5 g2:4 b0:0-7 g3:5 b3:4 ",
                    "r1:0-4 g3:4 g2:0-3 g1:0-5 g3:0-3 b1:0-4 b3:1 b2:0-3 r2:0-4 b3:2 r3:0-4 b3:3"),
            mode(
                    26,
                    "r0:0-7 b3:1 b2:4 g0:0-7 b2:5 g2:4 b0:0-7 b3:5 b3:4 ",
                    "r1:0-4 g3:4 g2:0-3 g1:0-4 b3:0 g3:0-3 b1:0-5 b2:0-3 r2:0-4 b3:2 r3:0-4 b3:3"),
            mode(
                    30,
                    "r0:0-5 g3:4 b3:0-1 b2:4 g0:0-5 g2:5 b2:5 b3:2 g2:4 b0:0-5 g3:5 b3:3 b3:5 b3:4 ",
                    "r1:0-5 g2:0-3 g1:0-5 g3:0-3 b1:0-5 b2:0-3 r2:0-5 r3:0-5"),
            mode(3, TEN_BITS, "r1:0-9 g1:0-9 b1:0-9"),
            mode(7, TEN_BITS, "r1:0-8 r0:10 g1:0-8 g0:10 b1:0-8 b0:10"),
            mode(11, TEN_BITS, "r1:0-7 r0:11-10 g1:0-7 g0:11-10 b1:0-7 b0:11-10"),
            mode(15, TEN_BITS, "r1:0-3 r0:15-10 g1:0-3 g0:15-10 b1:0-3 b0:15-10"));

    private final boolean signed;
    private final BptcBlock block = new BptcBlock();
    private final int[] endpoints = new int[12];
    private final int[] widths = new int[12];

    Bc6h(boolean signed) {
        this.signed = signed;
    }

    private static Map.Entry<Integer, Mode> mode(int code, String start, String rest) {
        return Map.entry(code, Mode.of(start + rest));
    }

    @Override
    public void decode(ByteBuffer in, int at, int[] out) {
        block.load(in, at);
        int code = block.take(2);
        if (code > 1) code |= block.take(3) << 2;
        Mode mode = MODES.get(code);
        Arrays.fill(out, 0);
        for (int texel = 0; texel < 16; texel++) out[texel * 4 + 3] = Half.ONE;
        if (mode == null) return;
        int subsets = (code & 3) == 3 ? 1 : 2;
        readEndpoints(mode, subsets);
        int partition = block.take(subsets == 2 ? 5 : 0);
        for (int texel = 0; texel < 16; texel++) {
            int weight = block.takeWeight(subsets == 2 ? 3 : 4, subsets, partition, texel);
            int first = BptcBlock.subset(subsets, partition, texel) * 6;
            for (int channel = 0; channel < 3; channel++) {
                int value = BptcBlock.blend(endpoints[first + channel], endpoints[first + 3 + channel], weight);
                out[texel * 4 + channel] = (Math.abs(value) * 31) >> (signed ? 5 : 6) | (value < 0 ? 0x8000 : 0);
            }
        }
    }

    private void readEndpoints(Mode mode, int subsets) {
        Arrays.fill(endpoints, 0);
        Arrays.fill(widths, 0);
        for (int bit : mode.bits) {
            endpoints[bit / 16] |= block.take(1) << (bit % 16);
            widths[bit / 16]++;
        }
        int precision = widths[0];
        // An endpoint that is narrower than the first is a difference from it.
        for (int i = subsets * 6 - 1; i >= 0; i--) {
            if (widths[i] < precision) {
                endpoints[i] = (endpoints[i % 3] + extendSign(endpoints[i], widths[i])) & ((1 << precision) - 1);
            }
            endpoints[i] = unquantize(signed ? extendSign(endpoints[i], precision) : endpoints[i], precision);
        }
    }

    private int unquantize(int value, int precision) {
        if (value == 0 || precision >= (signed ? 16 : 15)) return value;
        if (!signed) return value == (1 << precision) - 1 ? 0xffff : ((value << 16) + 0x8000) >> precision;
        int magnitude = Math.abs(value);
        boolean largest = magnitude >= (1 << (precision - 1)) - 1;
        return Integer.signum(value) * (largest ? 0x7fff : ((magnitude << 15) + 0x4000) >> (precision - 1));
    }

    private static int extendSign(int value, int bits) {
        return value << (Integer.SIZE - bits) >> (Integer.SIZE - bits);
    }
}
