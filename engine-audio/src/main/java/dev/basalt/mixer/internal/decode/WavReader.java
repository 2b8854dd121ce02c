package dev.basalt.mixer.internal.decode;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetSource;
import dev.basalt.audio.SoundData;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/** Converts a WAV file's samples to floats, a few kilobytes at a time. */
final class WavReader implements SoundData.Reader {
    private static final int BUFFER_BYTES = 1 << 14;

    enum Encoding {
        UNSIGNED_8(1, 1),
        SIGNED_16(1, 2),
        SIGNED_24(1, 3),
        SIGNED_32(1, 4),
        FLOAT_32(3, 4),
        FLOAT_64(3, 8),
        A_LAW(6, 1),
        MU_LAW(7, 1);

        final int tag;
        final int bytes;

        Encoding(int tag, int bytes) {
            this.tag = tag;
            this.bytes = bytes;
        }
    }

    private final SeekableInput input;
    private final Encoding encoding;
    private final int channels;
    private final long start;
    private final long length;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private long next;

    WavReader(AssetSource.Opener opener, Encoding encoding, int channels, long start, long length) {
        this.input = new SeekableInput(opener);
        this.encoding = encoding;
        this.channels = channels;
        this.start = start;
        this.length = length;
    }

    @Override
    public int read(float[] samples, int frames) {
        int wanted = (int) Math.min(frames, length - next), total = wanted * channels;
        input.seek(start + next * channels * encoding.bytes);
        for (int done = 0; done < total; ) {
            int count = Math.min(total - done, BUFFER_BYTES / encoding.bytes);
            if (input.read(buffer.array(), 0, count * encoding.bytes) < count * encoding.bytes) {
                throw new BasaltException("has become shorter since it was loaded");
            }
            for (int i = 0; i < count; i++) samples[done + i] = sample(i * encoding.bytes);
            done += count;
        }
        next += wanted;
        return wanted;
    }

    private float sample(int at) {
        return switch (encoding) {
            case UNSIGNED_8 -> ((buffer.get(at) & 0xff) - 128) / 128f;
            case SIGNED_16 -> buffer.getShort(at) / 32768f;
            case SIGNED_24 -> ((buffer.get(at + 2) << 16) | buffer.getChar(at)) / 8_388_608f;
            case SIGNED_32 -> buffer.getInt(at) * 0x1p-31f;
            case FLOAT_32 -> buffer.getFloat(at);
            case FLOAT_64 -> (float) buffer.getDouble(at);
            case A_LAW -> expandALaw(buffer.get(at) ^ 0x55) / 32768f;
            case MU_LAW -> expandMuLaw(~buffer.get(at)) / 32768f;
        };
    }

    /** Both laws of ITU-T G.711 are small floats: a sign, three bits of exponent and four of mantissa. */
    private static int expandALaw(int code) {
        int exponent = (code >> 4) & 7, middle = ((code & 15) << 4) + 8;
        int magnitude = exponent == 0 ? middle : (middle + 256) << (exponent - 1);
        return (code & 0x80) != 0 ? magnitude : -magnitude;
    }

    private static int expandMuLaw(int code) {
        int magnitude = ((((code & 15) << 3) + 132) << ((code >> 4) & 7)) - 132;
        return (code & 0x80) != 0 ? -magnitude : magnitude;
    }

    @Override
    public void seek(long frame) {
        next = Objects.checkIndex(frame, length + 1);
    }

    @Override
    public void close() {
        input.close();
    }
}
