package dev.basalt.formats.internal.ktx;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Decodes BC7 blocks, for devices that cannot sample them. One instance serves one thread. */
final class Bc7 implements Unpacker.Block {
    /** The bits of each field. {@code parity} is the extra low bits in a subset: one for each endpoint, or one shared. */
    private record Mode(
            int subsets,
            int partition,
            int rotation,
            int selection,
            int color,
            int alpha,
            int parity,
            int index,
            int secondIndex) {}

    private static final Mode[] MODES = {
        new Mode(3, 4, 0, 0, 4, 0, 2, 3, 0),
        new Mode(2, 6, 0, 0, 6, 0, 1, 3, 0),
        new Mode(3, 6, 0, 0, 5, 0, 0, 2, 0),
        new Mode(2, 6, 0, 0, 7, 0, 2, 2, 0),
        new Mode(1, 0, 2, 1, 5, 6, 0, 2, 3),
        new Mode(1, 0, 2, 0, 7, 8, 0, 2, 2),
        new Mode(1, 0, 0, 0, 7, 7, 2, 4, 0),
        new Mode(2, 6, 0, 0, 5, 5, 2, 2, 0)
    };

    private final BptcBlock block = new BptcBlock();
    private final int[] endpoints = new int[6 * 4];
    private final int[] weights = new int[16];

    @Override
    public void decode(ByteBuffer in, int at, int[] out) {
        int number = Integer.numberOfTrailingZeros(in.get(at));
        if (number >= MODES.length) {
            Arrays.fill(out, 0);
            return;
        }
        Mode mode = MODES[number];
        block.load(in, at);
        block.take(number + 1);
        int partition = block.take(mode.partition);
        int rotation = block.take(mode.rotation);
        boolean swapped = block.take(mode.selection) == 1;
        readEndpoints(mode);
        for (int texel = 0; texel < 16; texel++) {
            weights[texel] = block.takeWeight(mode.index, mode.subsets, partition, texel);
        }
        for (int texel = 0; texel < 16; texel++) {
            int second = mode.secondIndex == 0 ? weights[texel] : block.takeWeight(mode.secondIndex, 1, 0, texel);
            int first = BptcBlock.subset(mode.subsets, partition, texel) * 8;
            for (int channel = 0; channel < 4; channel++) {
                int weight = (channel == 3) != swapped ? second : weights[texel];
                // A rotation exchanges alpha with one of the colours.
                int place = channel == rotation - 1 ? 3 : channel == 3 && rotation > 0 ? rotation - 1 : channel;
                out[texel * 4 + place] =
                        BptcBlock.blend(endpoints[first + channel], endpoints[first + 4 + channel], weight);
            }
        }
    }

    private void readEndpoints(Mode mode) {
        int count = mode.subsets * 2;
        for (int channel = 0; channel < 4; channel++) {
            for (int end = 0; end < count; end++) {
                endpoints[end * 4 + channel] = block.take(channel == 3 ? mode.alpha : mode.color);
            }
        }
        int extra = Math.min(mode.parity, 1);
        int parity = 0;
        for (int end = 0; end < count; end++) {
            if (mode.parity == 2 || end % 2 == 0) parity = block.take(extra);
            for (int channel = 0; channel < 4; channel++) {
                int bits = (channel == 3 ? mode.alpha : mode.color) + extra;
                int value = (endpoints[end * 4 + channel] << extra | parity) << (8 - bits);
                endpoints[end * 4 + channel] = channel == 3 && mode.alpha == 0 ? 255 : value | value >> bits;
            }
        }
    }
}
