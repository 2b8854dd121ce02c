package dev.basalt.save.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;

/**
 * The binary files, which share one container: a preamble, then sections that are cut into compressed blocks.
 *
 * <pre>
 * preamble: magic:8 version:4 crc:4
 * block:    tag:1 last:1 storedLength:4 rawLength:4 crc:4 zlib:storedLength
 * </pre>
 */
public enum FileKind {
    SAVE("BASALTSV", "save", 1),
    REPLAY("BASALTRP", "replay", 1);

    static final int PREAMBLE_BYTES = 16;
    static final int BLOCK_HEAD_BYTES = 14;
    /** The most raw bytes in a block. */
    static final int BLOCK_BYTES = 1 << 20;
    /** Room for a block that does not compress. */
    static final int STORED_BYTES = BLOCK_BYTES + BLOCK_BYTES / 8;

    final String magic;
    final String noun;
    final int version;

    FileKind(String magic, String noun, int version) {
        this.magic = magic;
        this.noun = noun;
        this.version = version;
    }

    /** Covers a block's place too, so that blocks cannot be dropped or swapped unnoticed. */
    static int checksum(long offset, ByteBuffer block, int storedLength) {
        CRC32C crc = new CRC32C();
        crc.update(
                ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(0, offset));
        crc.update(block.slice(0, BLOCK_HEAD_BYTES - Integer.BYTES));
        crc.update(block.slice(BLOCK_HEAD_BYTES, storedLength));
        return (int) crc.getValue();
    }

    ByteBuffer preamble(int formatVersion) {
        ByteBuffer bytes = ByteBuffer.allocate(PREAMBLE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(magic.getBytes(StandardCharsets.US_ASCII)).putInt(formatVersion);
        CRC32C crc = new CRC32C();
        crc.update(bytes.slice(0, bytes.position()));
        return bytes.putInt((int) crc.getValue()).flip();
    }
}
