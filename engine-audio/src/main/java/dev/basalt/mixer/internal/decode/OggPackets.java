package dev.basalt.mixer.internal.decode;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import it.unimi.dsi.fastutil.bytes.ByteArrays;

/**
 * Joins the segments of one stream's pages into packets, and passes over the pages of other streams. A packet's place
 * is its page's offset times 256, plus the index of its first segment.
 */
final class OggPackets {
    /** Far above any audio packet or code book. Only a comment with a picture is larger, and that is never kept. */
    private static final int MAX_PACKET_BYTES = 1 << 20;

    final OggPage page = new OggPage();
    byte[] data = new byte[1024];
    int length;
    long place;

    private final SeekableInput input;
    private int serial;
    private int segment;
    private int at;
    private boolean ended;

    OggPackets(SeekableInput input) {
        this.input = input;
    }

    void moveTo(long packetPlace) {
        if (!page.read(input, packetPlace >>> 8)) throw new BasaltException("has become shorter since it was loaded");
        serial = page.serial();
        ended = false;
        at = page.bodyStart();
        for (segment = 0; segment < (packetPlace & 0xff); segment++) at += page.segmentSize(segment);
    }

    /** Reads the next packet into {@link #data}, and returns false at the stream's end. */
    boolean next() {
        return take(true);
    }

    boolean skip() {
        return take(false);
    }

    /** Returns whether the page's granule position is that of the packet just read. */
    boolean endsPage() {
        for (int i = segment; i < page.segments(); i++) {
            if (page.segmentSize(i) < OggPage.FULL_SEGMENT) return false;
        }
        return page.granule() != -1;
    }

    private boolean take(boolean keep) {
        length = 0;
        for (boolean begun = false; ; begun = true) {
            while (ended || segment >= page.segments()) {
                if (ended || !nextPage(begun)) {
                    ended = true;
                    if (begun) throw new BasaltException("is truncated: it ends within a packet");
                    return false;
                }
            }
            if (!begun) place = (page.offset << 8) | segment;
            int size = page.segmentSize(segment++);
            if (keep) {
                AssetLimits.check(length + size, MAX_PACKET_BYTES, "or more bytes in a packet");
                data = ByteArrays.grow(data, length + size);
                System.arraycopy(page.raw, at, data, length, size);
                length += size;
            }
            at += size;
            if (size < OggPage.FULL_SEGMENT) return true;
        }
    }

    private boolean nextPage(boolean withinPacket) {
        if (page.has(OggPage.LAST)) return false;
        int expected = page.sequence() + 1;
        do {
            if (!page.read(input, page.end())) return false;
        } while (page.serial() != serial);
        if (page.sequence() != expected || (page.segments() > 0 && page.has(OggPage.CONTINUED) != withinPacket)) {
            throw new BasaltException("is damaged: a page is missing before byte " + page.offset);
        }
        segment = 0;
        at = page.bodyStart();
        return true;
    }
}
