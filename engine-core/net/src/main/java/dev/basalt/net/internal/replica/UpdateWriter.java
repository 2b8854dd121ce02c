package dev.basalt.net.internal.replica;

import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes the updates of one packet, each the state of a slot against one that the client is known to have. A packet
 * needs no other packet to be read.
 *
 * <pre>
 * updates := slotBits:5 (1 update)* 0
 * update  := slot:slotBits GONE:2
 *          | slot:slotBits FULL:2 held index generation partCount part* body
 *          | slot:slotBits DELTA:2 held (1 | 0 age) body         the 1 repeats the last update's age
 * held    := 0 | 1 age                                           when the client's older state last held
 * body    := for each part that has fields: 0 | 1 (0 | 1 difference)* (0 | 1 blob)*
 * blob    := 0 length bytes | 1 index                            an index repeats a blob of this packet
 * </pre>
 */
final class UpdateWriter {
    static final int GONE = 0;
    static final int FULL = 1;
    static final int DELTA = 2;
    static final int KIND_BITS = 2;
    static final int WIDTH_BITS = 5;

    /** The sizes of a difference, picked by two bits. The fourth choice gives the size itself. */
    private static final int[] SIZES = {6, 10, 13};

    private static final int LENGTH_BITS = 6;

    final WireWriter out = new WireWriter();

    private final Manifest manifest;
    private final Object2IntLinkedOpenHashMap<Blob> blobs = new Object2IntLinkedOpenHashMap<>();
    private int slotBits;
    private long tick;
    private long lastAge;

    private int markedBits;
    private int markedBlobs;
    private long markedAge;

    UpdateWriter(Manifest manifest) {
        this.manifest = manifest;
        blobs.defaultReturnValue(-1);
    }

    /** Begins the updates, after whatever header the packet has. */
    void begin(long packetTick, int slotCount) {
        tick = packetTick;
        slotBits = Manifest.bitsFor(slotCount);
        lastAge = 0;
        blobs.clear();
        out.bits(slotBits, WIDTH_BITS);
    }

    /**
     * Writes an update, and returns its size in bits.
     *
     * @param known a state that the client has, which is a baseline if it may be used and is of the same layout
     * @param knownTick the tick under which the client has it
     */
    int write(int slot, @Nullable State state, @Nullable State known, long knownTick, boolean mayUse) {
        markedBits = out.bitCount();
        markedBlobs = blobs.size();
        markedAge = lastAge;
        out.flag(true).bits(slot, slotBits);
        if (state == null) {
            out.bits(GONE, KIND_BITS);
        } else if (mayUse && known != null && known.entity == state.entity && known.layout == state.layout) {
            out.bits(DELTA, KIND_BITS);
            writeHeld(state, known, knownTick);
            long age = tick - knownTick;
            out.flag(age == lastAge);
            if (age != lastAge) out.varint(age);
            lastAge = age;
            writeBody(state, known);
        } else {
            out.bits(FULL, KIND_BITS);
            writeHeld(state, known, knownTick);
            out.varint(state.entity & 0xFFFF_FFFFL).varint(state.entity >>> Integer.SIZE);
            out.bits(state.layout.parts.length, manifest.partBits);
            for (Part part : state.layout.parts) out.bits(part.index, manifest.partBits);
            writeBody(state, state.layout.blank);
        }
        return out.bitCount() - markedBits;
    }

    /** Takes the last update back. */
    void undo() {
        out.rewind(markedBits);
        while (blobs.size() > markedBlobs) blobs.removeLastInt();
        lastAge = markedAge;
    }

    /** Returns the packet's size in bytes once it is ended. */
    int size() {
        return out.bitCount() / Byte.SIZE + 1;
    }

    WireWriter end() {
        return out.flag(false);
    }

    /** Without this, a client would spread the first step after a long rest over the whole of the rest. */
    private void writeHeld(State state, @Nullable State known, long knownTick) {
        if (known != null && known != state && known.heldUntil > knownTick) {
            out.flag(true).varint(tick - known.heldUntil);
        } else {
            out.flag(false);
        }
    }

    private void writeBody(State state, State base) {
        Layout layout = state.layout;
        for (int p = 0; p < layout.parts.length; p++) {
            int word = layout.wordAt[p], wordEnd = word + layout.parts[p].words.length;
            int blob = layout.blobAt[p], blobEnd = blob + layout.parts[p].blobCount;
            if (word == wordEnd && blob == blobEnd) continue;
            boolean changed = !Arrays.equals(state.words, word, wordEnd, base.words, word, wordEnd)
                    || !Arrays.equals(state.blobs, blob, blobEnd, base.blobs, blob, blobEnd);
            out.flag(changed);
            if (!changed) continue;
            for (; word < wordEnd; word++) writeDifference(state.words[word] - base.words[word]);
            for (; blob < blobEnd; blob++) writeBlob(state.blobs[blob], base.blobs[blob]);
        }
    }

    private void writeDifference(long difference) {
        if (difference == 0) {
            out.flag(false);
            return;
        }
        long folded = (difference << 1) ^ (difference >> 63);
        int length = Long.SIZE - Long.numberOfLeadingZeros(folded);
        for (int choice = 0; choice < SIZES.length; choice++) {
            if (length > SIZES[choice]) continue;
            out.bits(1 | choice << 1 | folded << 3, 3 + SIZES[choice]);
            return;
        }
        out.flag(true).bits(SIZES.length, 2).bits(length - 1, LENGTH_BITS).bits(folded, length);
    }

    static long readDifference(WireReader in) {
        if (!in.flag()) return 0;
        int choice = (int) in.bits(2);
        long folded = in.bits(choice < SIZES.length ? SIZES[choice] : (int) in.bits(LENGTH_BITS) + 1);
        return (folded >>> 1) ^ -(folded & 1);
    }

    private void writeBlob(Blob blob, Blob base) {
        boolean changed = !blob.equals(base);
        out.flag(changed);
        if (!changed) return;
        int earlier = blobs.putIfAbsent(blob, blobs.size());
        out.flag(earlier >= 0);
        if (earlier >= 0) out.varint(earlier);
        else out.bytes(blob.bytes);
    }
}
