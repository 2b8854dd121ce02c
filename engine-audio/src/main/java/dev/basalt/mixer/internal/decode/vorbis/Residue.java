package dev.basalt.mixer.internal.decode.vorbis;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The fine detail of spectra: partitions, each of a class that says which books add vectors to it in eight passes. */
final class Residue {
    private static final int PASSES = 8;

    /** Whether all channels are coded as one vector, interleaved: type 2. */
    final boolean interleaved;

    /** Whether a vector's values lie spread across its partition: type 0. */
    private final boolean spread;

    private final int begin;
    private final int end;
    private final int partitionSize;
    private final int classes;
    private final Codebook classBook;
    /** By class and then pass. */
    private final @Nullable Codebook[] books;

    Residue(Bits bits, Codebook[] all) {
        int type = bits.index(16, 3);
        spread = type == 0;
        interleaved = type == 2;
        begin = bits.read(24);
        end = bits.read(24);
        partitionSize = bits.read(24) + 1;
        classes = bits.read(6) + 1;
        classBook = all[bits.index(8, all.length)];
        bits.require(classBook.dimensions > 0);
        int[] passes = new int[classes];
        Arrays.setAll(passes, i -> bits.read(3) | (bits.flag() ? bits.read(5) << 3 : 0));
        books = new Codebook[classes * PASSES];
        for (int i = 0; i < books.length; i++) {
            if (((passes[i / PASSES] >> (i % PASSES)) & 1) == 0) continue;
            Codebook book = all[bits.index(8, all.length)];
            bits.require(book.vectors.length > 0);
            books[i] = book;
        }
    }

    /**
     * Adds to the first so many vectors until they are done or the packet ends.
     *
     * @param kinds room for a byte for each value of each vector
     */
    void decode(Bits bits, float[][] vectors, int count, int size, byte[] kinds) {
        int partitions = (Math.min(end, size) - begin) / partitionSize, group = classBook.dimensions;
        for (int pass = 0; pass < PASSES; pass++) {
            for (int partition = 0; partition < partitions; partition++) {
                for (int v = 0; pass == 0 && partition % group == 0 && v < count; v++) {
                    int digits = classBook.decode(bits);
                    if (digits == Codebook.END) return;
                    for (int i = group - 1; i >= 0; i--, digits /= classes) {
                        if (partition + i < partitions) {
                            kinds[v * partitions + partition + i] = (byte) (digits % classes);
                        }
                    }
                }
                for (int v = 0; v < count; v++) {
                    Codebook book = books[kinds[v * partitions + partition] * PASSES + pass];
                    if (book != null && !add(bits, book, vectors[v], begin + partition * partitionSize, size)) return;
                }
            }
        }
    }

    private boolean add(Bits bits, Codebook book, float[] vector, int start, int size) {
        int dimensions = book.dimensions;
        int codes = spread ? partitionSize / dimensions : (partitionSize + dimensions - 1) / dimensions;
        int stride = spread ? codes : 1, advance = spread ? 1 : dimensions;
        float[] values = book.vectors;
        for (int code = 0; code < codes; code++) {
            int entry = book.decode(bits);
            if (entry == Codebook.END) return false;
            for (int i = 0, at = start + code * advance; i < dimensions && at < size; i++, at += stride) {
                vector[at] += values[entry * dimensions + i];
            }
        }
        return true;
    }
}
