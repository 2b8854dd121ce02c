package dev.basalt.mixer.internal.decode;

import dev.basalt.app.BasaltException;
import java.nio.ByteBuffer;

/** One page of an Ogg file (RFC 3533), reused for the next. A page is given out only if its checksum holds. */
final class OggPage {
    static final int HEADER_BYTES = 27;
    static final int MAX_SEGMENTS = 255;
    static final int FULL_SEGMENT = 255;
    static final int CONTINUED = 1;
    static final int FIRST = 2;
    static final int LAST = 4;

    private static final int CHECKSUM_AT = 22;
    private static final int[] CRC = crcTable();

    final byte[] raw = new byte[HEADER_BYTES + MAX_SEGMENTS * (1 + FULL_SEGMENT)];
    final ByteBuffer bytes = SoundLoader.littleEndian(raw);
    long offset;
    int size;

    /** Reads the page at an offset, and returns false if the file ends just there. */
    boolean read(SeekableInput input, long at) {
        offset = at;
        size = 0;
        input.seek(at);
        int count = input.read(raw, 0, HEADER_BYTES);
        if (count == 0) return false;
        if (count >= 4 && !SoundLoader.hasText(bytes, 0, "OggS")) {
            throw new BasaltException(
                    at == 0
                            ? "is not an Ogg file: it does not begin with OggS"
                            : "is damaged: no page begins at byte " + at);
        }
        size = count;
        fillTo(input, HEADER_BYTES);
        fillTo(input, bodyStart());
        int end = bodyStart();
        for (int i = 0; i < segments(); i++) end += segmentSize(i);
        fillTo(input, end);
        int stored = bytes.getInt(CHECKSUM_AT);
        bytes.putInt(CHECKSUM_AT, 0);
        if (checksum(raw, size) != stored) {
            throw new BasaltException("is damaged: the page at byte " + at + " fails its checksum");
        }
        return true;
    }

    private void fillTo(SeekableInput input, int end) {
        size += input.read(raw, size, end - size);
        if (size < end) throw new BasaltException("is truncated: it ends within the page at byte " + offset);
    }

    boolean has(int flag) {
        return (bytes.get(5) & flag) != 0;
    }

    /** Returns the position in frames at the end of the last packet that ends here. */
    long granule() {
        return bytes.getLong(6);
    }

    int serial() {
        return bytes.getInt(14);
    }

    int sequence() {
        return bytes.getInt(18);
    }

    int segments() {
        return bytes.get(HEADER_BYTES - 1) & 0xff;
    }

    int segmentSize(int index) {
        return bytes.get(HEADER_BYTES + index) & 0xff;
    }

    int bodyStart() {
        return HEADER_BYTES + segments();
    }

    long end() {
        return offset + size;
    }

    static int checksum(byte[] page, int length) {
        int crc = 0;
        for (int i = 0; i < length; i++) crc = (crc << 8) ^ CRC[(crc >>> 24) ^ (page[i] & 0xff)];
        return crc;
    }

    /** Ogg's CRC is not bit-reflected, so the JDK's does not serve. */
    private static int[] crcTable() {
        int[] table = new int[256];
        for (int i = 0; i < table.length; i++) {
            int crc = i << 24;
            for (int bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
            table[i] = crc;
        }
        return table;
    }
}
