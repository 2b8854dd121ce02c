package dev.basalt.mixer.internal.decode;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.LoadContext;
import dev.basalt.audio.SoundData;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/** Reads RIFF and RF64 WAVE files of integer, float, A-law or µ-law samples, in plain or extensible form. */
public final class WavLoader extends SoundLoader {
    private static final int EXTENSIBLE = 0xfffe;
    private static final int MAX_CHUNKS = 10_000;
    /** What a program that could not go back to the header writes for a size, and what RF64 always does. */
    private static final long UNKNOWN_SIZE = 0xffff_ffffL;

    private record Header(SoundData.Format format, WavReader.Encoding encoding) {}

    @Override
    public Set<String> extensions() {
        return Set.of("wav");
    }

    @Override
    public boolean recognizes(ByteBuffer content) {
        return hasText(content, 8, "WAVE") && (hasText(content, 0, "RIF") || hasText(content, 0, "RF64"));
    }

    @Override
    SoundData survey(LoadContext context) {
        AssetSource.Opener opener = context.opener();
        try (var input = new SeekableInput(opener)) {
            ByteBuffer riff = ByteBuffer.allocate(12).order(ByteOrder.LITTLE_ENDIAN);
            if (input.read(riff.array(), 0, 12) < 12 || !recognizes(riff)) {
                throw new BasaltException("is not a WAV file: it does not begin with RIFF and WAVE");
            }
            if (hasText(riff, 0, "RIFX")) {
                throw new BasaltException("is big-endian (RIFX); export it as an ordinary WAV file");
            }
            Header header = null;
            long start = -1, size = 0, longSize = -1;
            ByteBuffer chunk = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
            for (int count = 0; header == null || start < 0; count++) {
                AssetLimits.check(count, MAX_CHUNKS, "or more chunks");
                if (input.read(chunk.array(), 0, 8) < 8) {
                    throw new BasaltException(
                            "ends with no " + (header == null ? "fmt" : "data") + " chunk; it may be truncated");
                }
                long at = input.position(), length = Integer.toUnsignedLong(chunk.getInt(4));
                if (hasText(chunk, 0, "fmt ")) {
                    header = header(body(input, length, 16, "fmt"));
                } else if (hasText(chunk, 0, "ds64")) {
                    longSize = body(input, length, 16, "ds64").getLong(8);
                } else if (hasText(chunk, 0, "data")) {
                    // An empty chunk is real only if the file's own size was filled in to take in what follows.
                    boolean unfinished = length == 0 && Integer.toUnsignedLong(riff.getInt(4)) + 8 <= at;
                    if (length == UNKNOWN_SIZE && longSize > 0) {
                        length = Math.min(longSize, 1L << 60);
                    } else if (length == UNKNOWN_SIZE || unfinished) {
                        length = bytesLeft(input);
                    }
                    start = at;
                    size = length;
                }
                input.seek(at + length + (length & 1));
            }
            return sound(context, input, header, start, size);
        }
    }

    private static SoundData sound(LoadContext context, SeekableInput input, Header header, long start, long size) {
        input.seek(start + size - 1);
        if (input.read(new byte[1], 0, 1) < 1) {
            input.seek(start);
            throw new BasaltException(
                    "is truncated: it has " + bytesLeft(input) + " of its " + size + " bytes of samples");
        }
        int channels = header.format.channels(), frameBytes = channels * header.encoding.bytes;
        if (size % frameBytes != 0) context.warn("ends within a frame, which is left out");
        long frames = size / frameBytes;
        AssetSource.Opener opener = context.opener();
        return SoundData.streamed(
                header.format, frames, () -> new WavReader(opener, header.encoding, channels, start, frames));
    }

    private static long bytesLeft(SeekableInput input) {
        byte[] scrap = new byte[1 << 16];
        long total = 0;
        for (int count = 1; count > 0; total += count) count = input.read(scrap, 0, scrap.length);
        return total;
    }

    private static ByteBuffer body(SeekableInput input, long length, int least, String name) {
        if (length < least) throw new BasaltException("has a " + name + " chunk of only " + length + " bytes");
        byte[] bytes = new byte[(int) Math.min(length, 40)];
        if (input.read(bytes, 0, bytes.length) < bytes.length) {
            throw new BasaltException("is truncated within its " + name + " chunk");
        }
        return littleEndian(bytes);
    }

    private static Header header(ByteBuffer fmt) {
        int tag = fmt.getChar(0), channels = fmt.getChar(2), frameBytes = fmt.getChar(12), bits = fmt.getChar(14);
        SoundData.Format format = SoundData.Format.of(fmt.getInt(4), channels);
        if (tag == EXTENSIBLE) {
            if (fmt.limit() < 40) {
                throw new BasaltException("has an extensible fmt chunk of only " + fmt.limit() + " bytes");
            }
            tag = fmt.getChar(24);
            if (fmt.getInt(20) != 0) format = new SoundData.Format(format.rate(), channels, fmt.getInt(20));
        }
        // Samples fill their containers from the top, so 20 bits in 3 bytes, or 24 in 4, read as the whole container.
        int bytes = Math.max((bits + 7) / 8, frameBytes % channels == 0 ? frameBytes / channels : 0);
        for (WavReader.Encoding encoding : WavReader.Encoding.values()) {
            if (encoding.tag == tag && encoding.bytes == bytes) return new Header(format, encoding);
        }
        String found = switch (tag) {
            case 1, 3, 6, 7 -> bits + "-bit samples in " + bytes + " bytes each";
            case 2, 0x11 -> "ADPCM";
            case 0x50, 0x55 -> "MPEG audio";
            default -> "the encoding 0x" + Integer.toHexString(tag);
        };
        throw new BasaltException("holds " + found + "; export it as 8, 16, 24 or 32-bit PCM, or as float");
    }
}
