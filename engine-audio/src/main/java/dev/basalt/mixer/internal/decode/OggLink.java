package dev.basalt.mixer.internal.decode;

import dev.basalt.app.BasaltException;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/** One stream of an Ogg file. Positions are granule positions, which count frames but need not start at 0. */
final class OggLink {
    /** Bounds the index, and so the memory, however long the stream is. */
    private static final int MAX_MARKS = 4096;

    final OggLoader.Headers headers;
    /** The place of the first audio packet. */
    long audioPlace;
    /** The position of the first frame that is decoded. */
    long start;
    /** The position of the first frame of the sound. */
    long first;
    /** The position just after the last frame of the sound. */
    long end;

    /** For some packets, their places and the positions at which they end. */
    final LongArrayList markPlaces = new LongArrayList();

    final LongArrayList markEnds = new LongArrayList();
    private long markSpacing = 4096;

    private OggLink(OggLoader.Headers headers) {
        this.headers = headers;
    }

    long frames() {
        return Math.max(0, end - first);
    }

    /** Reads a stream to its end. Only the first page is decoded, which tells where positions start. */
    static OggLink survey(OggLoader.Headers headers, OggPackets packets) {
        var link = new OggLink(headers);
        long count = 0, decoded = 0;
        try (PacketDecoder decoder = headers.decoders().get()) {
            do {
                if (!packets.next()) return link;
                if (count++ == 0) link.audioPlace = packets.place;
                decoded += decoder.decode(packets.data, packets.length);
            } while (!packets.endsPage());
        }
        link.end = position(packets.page);
        // A first page that claims fewer frames than it gives cuts the start of a Vorbis stream, unless it is also the
        // last, when it cuts the end. Opus has its pre-skip for that.
        boolean mayCutStart = headers.preSkip() == 0 && !packets.page.has(OggPage.LAST);
        link.start = mayCutStart ? link.end - decoded : Math.max(0, link.end - decoded);
        link.first = Math.max(0, link.start) + headers.preSkip();
        while (packets.skip()) {
            count++;
            if (!packets.endsPage()) continue;
            link.end = position(packets.page);
            if (!packets.page.has(OggPage.LAST)) link.mark(packets.place, link.end);
        }
        if (link.frames() > count * PacketDecoder.MAX_FRAMES) {
            throw new BasaltException("is damaged: it claims " + link.frames() + " frames in " + count + " packets");
        }
        return link;
    }

    private static long position(OggPage page) {
        if (page.granule() < 0 || page.granule() > 1L << 60) {
            throw new BasaltException("is damaged: the page at byte " + page.offset + " has an impossible position");
        }
        return page.granule();
    }

    private void mark(long place, long position) {
        if (position < (markEnds.isEmpty() ? first : markEnds.topLong()) + markSpacing) return;
        if (markEnds.size() == MAX_MARKS) {
            for (int i = 0; i < MAX_MARKS / 2; i++) {
                markPlaces.set(i, markPlaces.getLong(2 * i));
                markEnds.set(i, markEnds.getLong(2 * i));
            }
            markPlaces.size(MAX_MARKS / 2);
            markEnds.size(MAX_MARKS / 2);
            markSpacing = (position - first) / (MAX_MARKS / 2);
        }
        markPlaces.add(place);
        markEnds.add(position);
    }

    /** Returns the last mark from which decoding is right by a position, or -1 to decode from the start. */
    int markBefore(long position) {
        int found = Arrays.binarySearch(markEnds.elements(), 0, markEnds.size(), position - headers.preRoll());
        return found >= 0 ? found : -found - 2;
    }
}
