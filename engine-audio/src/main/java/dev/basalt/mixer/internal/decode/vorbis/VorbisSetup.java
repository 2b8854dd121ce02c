package dev.basalt.mixer.internal.decode.vorbis;

import dev.basalt.app.BasaltException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A stream's headers, unpacked. It never changes, so all the decoders of a sound share it. */
public final class VorbisSetup {
    /** The most numbers in all code books. The reference encoder's largest set has a small part of this. */
    private static final long MAX_BOOK_SIZE = 1 << 22;

    /** A header packet begins with its type and "vorbis". */
    private static final int MAGIC_BYTES = 7;

    /** Channels that share a floor and a residue. */
    static final class Submap {
        final int[] channels;
        final Floor floor;
        final Residue residue;

        Submap(int[] channels, Floor floor, Residue residue) {
            this.channels = channels;
            this.floor = floor;
            this.residue = residue;
        }
    }

    /** Two channels that are coded as a magnitude and an angle. */
    record Coupling(int magnitude, int angle) {}

    record Mapping(List<Coupling> couplings, List<Submap> submaps) {}

    record Mode(boolean isLong, Mapping mapping) {}

    public final int channels;
    public final int rate;
    final Imdct shortBlock;
    final Imdct longBlock;
    final Mode[] modes;

    public VorbisSetup(byte[] identification, byte[] setup) {
        Bits bits = open(identification, 1);
        bits.require(bits.read(32) == 0);
        channels = bits.read(8);
        rate = bits.read(32);
        for (int bitrate = 0; bitrate < 3; bitrate++) bits.read(32);
        int shortSize = 1 << bits.read(4), longSize = 1 << bits.read(4);
        bits.require(channels > 0 && shortSize >= 64 && shortSize <= longSize && longSize <= 8192 && bits.flag());
        shortBlock = new Imdct(shortSize);
        longBlock = new Imdct(longSize);
        modes = modes(open(setup, 5));
    }

    private static Bits open(byte[] header, int type) {
        Bits bits = new Bits().reset(header, header.length);
        bits.require(bits.read(8) == type);
        for (int i = 1; i < MAGIC_BYTES; i++) bits.read(8);
        return bits;
    }

    private Mode[] modes(Bits bits) {
        Codebook[] books = new Codebook[bits.read(8) + 1];
        long sizeLeft = MAX_BOOK_SIZE;
        for (int i = 0; i < books.length; i++) {
            books[i] = new Codebook(bits, sizeLeft);
            sizeLeft -= books[i].size;
        }
        for (int placeholders = bits.read(6) + 1; placeholders > 0; placeholders--) bits.require(bits.read(16) == 0);
        Floor[] floors = new Floor[bits.read(6) + 1];
        for (int i = 0; i < floors.length; i++) {
            if (bits.index(16, 2) == 0) {
                throw new BasaltException("uses floor type 0, from before Vorbis 1.0; encode it again");
            }
            floors[i] = new Floor(bits, books);
        }
        Residue[] residues = new Residue[bits.read(6) + 1];
        Arrays.setAll(residues, i -> new Residue(bits, books));
        Mapping[] mappings = new Mapping[bits.read(6) + 1];
        Arrays.setAll(mappings, i -> mapping(bits, floors, residues));
        Mode[] all = new Mode[bits.read(6) + 1];
        for (int i = 0; i < all.length; i++) {
            boolean isLong = bits.flag();
            bits.require(bits.read(32) == 0);
            all[i] = new Mode(isLong, mappings[bits.index(8, mappings.length)]);
        }
        bits.require(bits.flag());
        return all;
    }

    private Mapping mapping(Bits bits, Floor[] floors, Residue[] residues) {
        bits.require(bits.read(16) == 0);
        int count = bits.flag() ? bits.read(4) + 1 : 1, width = Bits.width(channels - 1);
        List<Coupling> couplings = new ArrayList<>();
        for (int steps = bits.flag() ? bits.read(8) + 1 : 0; steps > 0; steps--) {
            var coupling = new Coupling(bits.index(width, channels), bits.index(width, channels));
            bits.require(coupling.magnitude != coupling.angle);
            couplings.add(coupling);
        }
        bits.require(bits.read(2) == 0);
        int[] submapOf = new int[channels];
        if (count > 1) Arrays.setAll(submapOf, channel -> bits.index(4, count));
        List<Submap> submaps = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int submap = i;
            int[] members = IntStream.range(0, channels)
                    .filter(channel -> submapOf[channel] == submap)
                    .toArray();
            bits.read(8);
            submaps.add(new Submap(
                    members, floors[bits.index(8, floors.length)], residues[bits.index(8, residues.length)]));
        }
        return new Mapping(couplings, submaps);
    }
}
