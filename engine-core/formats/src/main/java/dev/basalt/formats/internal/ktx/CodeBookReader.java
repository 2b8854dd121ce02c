package dev.basalt.formats.internal.ktx;

import dev.basalt.app.BasaltException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Checks the Huffman tables in BasisLZ's code books. libktx carries on when its transcoder rejects one, and then crashes
 * on the table that was never built, so everything that the transcoder would reject is refused here first.
 */
final class CodeBookReader {
    private static final int LONGEST_CODE = 16;

    /** The order in which the lengths of the code-length codes are stored. */
    private static final int[] STORED_ORDER = {17, 18, 19, 20, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15, 16
    };

    private final ByteBuffer data;
    private long position;

    private CodeBookReader(ByteBuffer data) {
        this.data = data;
    }

    static void check(ByteBuffer endpoints, ByteBuffer selectors, int selectorCount, ByteBuffer sliceTables) {
        var in = new CodeBookReader(endpoints);
        for (int i = 0; i < 4; i++) require(in.table() > 0);

        in = new CodeBookReader(selectors);
        // Two flags for kinds of code book that KTX2 does not have, then one for selectors that are not coded at all.
        require(in.bits(2) == 0);
        if (in.bits(1) == 0) require(in.table() > 0 || selectorCount == 1);

        in = new CodeBookReader(sliceTables);
        for (int i = 0; i < 4; i++) require(in.table() > 0);
        int historySize = in.bits(13);
        require(historySize > 0);
    }

    /** Reads a table's code lengths, and returns the number of its symbols. */
    private int table() {
        int[] lengths = new int[bits(14)];
        if (lengths.length == 0) return 0;
        int[] lengthCodes = new int[STORED_ORDER.length];
        int stored = bits(5);
        require(stored >= 1 && stored <= STORED_ORDER.length);
        for (int i = 0; i < stored; i++) lengthCodes[STORED_ORDER[i]] = bits(3);
        requireComplete(lengthCodes);
        for (int at = 0; at < lengths.length; ) {
            int symbol = symbol(lengthCodes);
            int run = switch (symbol) {
                case 17 -> bits(3) + 3;
                case 18 -> bits(7) + 11;
                case 19 -> bits(2) + 3;
                case 20 -> bits(7) + 7;
                default -> 1;
            };
            boolean repeats = symbol >= 19;
            require(run <= lengths.length - at && (!repeats || (at > 0 && lengths[at - 1] > 0)));
            Arrays.fill(lengths, at, at + run, repeats ? lengths[at - 1] : symbol > LONGEST_CODE ? 0 : symbol);
            at += run;
        }
        requireComplete(lengths);
        return lengths.length;
    }

    /** Every bit pattern must lead to a symbol, unless there is only one. */
    private static void requireComplete(int[] lengths) {
        int[] used = Arrays.stream(lengths).filter(length -> length > 0).toArray();
        require(used.length == 1
                || Arrays.stream(used)
                                .map(length -> 1 << (LONGEST_CODE - length))
                                .sum()
                        == 1 << LONGEST_CODE);
    }

    /** Decodes a canonical code: shorter codes come first, and those of one length are in the order of their symbols. */
    private int symbol(int[] lengths) {
        int rank = 0;
        for (int length = 1; length < 8; length++) {
            rank = rank * 2 + bits(1);
            for (int symbol = 0; symbol < lengths.length; symbol++) {
                if (lengths[symbol] == length && rank-- == 0) return symbol;
            }
        }
        throw damaged();
    }

    private int bits(int count) {
        require(position + count <= data.limit() * 8L);
        int value = 0;
        for (int i = 0; i < count; i++, position++) {
            value |= ((data.get((int) (position >> 3)) >> (position & 7)) & 1) << i;
        }
        return value;
    }

    private static void require(boolean valid) {
        if (!valid) throw damaged();
    }

    private static BasaltException damaged() {
        return new BasaltException("has a damaged Basis code book");
    }
}
