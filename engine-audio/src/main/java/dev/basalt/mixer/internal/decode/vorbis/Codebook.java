package dev.basalt.mixer.internal.decode.vorbis;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** A Huffman code whose entries are numbers, and may also stand for vectors. */
final class Codebook {
    static final int END = -1;

    private static final int SYNC = 0x564342;
    private static final int TABLE_BITS = 9;

    final int dimensions;
    /** Each entry's vector, one after another; empty if the book has only numbers. */
    final float[] vectors;
    /** How many numbers the book holds, to be counted against a limit. */
    final long size;

    /** For the next bits, the entry times 16 plus its length; 0 where the code is longer than the table is wide. */
    private final int[] table = new int[1 << TABLE_BITS];
    /** Each node's two children: a node's index, an entry's complement, or 0 for no code. */
    private final int[] tree;

    Codebook(Bits bits, long sizeLeft) {
        bits.require(bits.read(24) == SYNC);
        dimensions = bits.read(16);
        int entries = bits.read(24);
        size = (long) entries * (dimensions + 1);
        bits.require(size <= sizeLeft);
        tree = build(lengths(bits, entries), bits);
        int lookup = bits.read(4);
        bits.require(lookup == 0 || (lookup <= 2 && dimensions > 0));
        vectors = lookup == 0 ? new float[0] : vectors(bits, entries, lookup == 1);
    }

    /** Returns the length of each entry's code, which is 0 for one that is not used. */
    private static byte[] lengths(Bits bits, int entries) {
        byte[] lengths = new byte[entries];
        if (bits.flag()) {
            for (int entry = 0, length = bits.read(5) + 1; entry < entries; length++) {
                int run = bits.read(Bits.width(entries - entry));
                bits.require(length <= Integer.SIZE && run <= entries - entry);
                Arrays.fill(lengths, entry, entry + run, (byte) length);
                entry += run;
            }
        } else {
            boolean sparse = bits.flag();
            for (int entry = 0; entry < entries; entry++) {
                lengths[entry] = (byte) (!sparse || bits.flag() ? bits.read(5) + 1 : 0);
            }
        }
        return lengths;
    }

    /** Gives each entry in turn the lowest code of its length that is free. */
    private int[] build(byte[] lengths, Bits bits) {
        var nodes = IntArrayList.of(0, 0);
        // At each depth at most one subtree is free. Its code is kept with its first bit lowest, as it will be read.
        long[] free = new long[Integer.SIZE + 1];
        Arrays.fill(free, 1, free.length, -1);
        int used = 0;
        for (int entry = 0; entry < lengths.length; entry++) {
            int length = lengths[entry], depth = length;
            if (length == 0) continue;
            while (depth >= 0 && free[depth] < 0) depth--;
            bits.require(depth >= 0);
            long code = free[depth];
            free[depth] = -1;
            for (int deeper = depth + 1; deeper <= length; deeper++) free[deeper] = code | (1L << (deeper - 1));
            insert(nodes, entry, code, length);
            used++;
        }
        // A book of one entry still spends a bit on it, of either value.
        if (used == 1 && (table[0] & 15) == 1) Arrays.fill(table, table[0]);
        return nodes.toIntArray();
    }

    private void insert(IntArrayList nodes, int entry, long code, int length) {
        if (length <= TABLE_BITS) {
            for (int i = (int) code; i < table.length; i += 1 << length) table[i] = (entry << 4) | length;
            return;
        }
        int slot = (int) code & 1;
        for (int depth = 1; depth < length; depth++) {
            if (nodes.getInt(slot) == 0) {
                nodes.set(slot, nodes.size());
                nodes.size(nodes.size() + 2);
            }
            slot = nodes.getInt(slot) + ((int) (code >> depth) & 1);
        }
        nodes.set(slot, ~entry);
    }

    /** A lattice builds each vector from one short list of values, with the entry's digits as indices. */
    private float[] vectors(Bits bits, int entries, boolean lattice) {
        float least = unpack(bits.read(32)), step = unpack(bits.read(32));
        int width = bits.read(4) + 1;
        boolean cumulative = bits.flag();
        int[] values = new int[lattice ? root(entries, dimensions) : entries * dimensions];
        for (int i = 0; i < values.length; i++) values[i] = bits.read(width);
        float[] all = new float[entries * dimensions];
        for (int entry = 0, at = 0; entry < entries; entry++) {
            float last = 0;
            for (int i = 0, digits = entry; i < dimensions; i++, at++, digits /= values.length) {
                all[at] = values[lattice ? digits % values.length : at] * step + least + last;
                if (cumulative) last = all[at];
            }
        }
        return all;
    }

    /** Returns the greatest whole number whose power is no more than the value. */
    private static int root(int value, int power) {
        int root = (int) Math.round(Math.pow(value, 1.0 / power));
        return Math.pow(root, power) > value ? root - 1 : root;
    }

    private static float unpack(int packed) {
        float magnitude = Math.scalb((float) (packed & 0x1fffff), ((packed >> 21) & 0x3ff) - 788);
        return packed < 0 ? -magnitude : magnitude;
    }

    /** Returns the next entry, or {@link #END} if the packet has run out or holds no code of this book. */
    int decode(Bits bits) {
        int code = bits.peek(), found = table[code & (table.length - 1)];
        if (found != 0) {
            bits.skip(found & 15);
            return bits.overrun() ? END : found >> 4;
        }
        int node = 0, length = 0;
        do {
            node = tree[node + ((code >>> length++) & 1)];
        } while (node > 0);
        bits.skip(length);
        return node == 0 || bits.overrun() ? END : ~node;
    }
}
