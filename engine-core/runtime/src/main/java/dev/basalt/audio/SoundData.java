package dev.basalt.audio;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetManager;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Audio samples, either held in memory or decoded as they are read. Samples run from -1 to 1, and a frame is one sample
 * for each channel, interleaved.
 */
public final class SoundData {
    /** The most channels that a sound may have. */
    public static final int MAX_CHANNELS = 255;

    /** The highest sample rate, in hertz. */
    public static final int MAX_RATE = 3_072_000;

    /** The usual speakers for each number of channels, from mono to 7.1. */
    private static final int[] USUAL_SPEAKERS = {0, 0x4, 0x3, 0x7, 0x33, 0x37, 0x3f, 0x70f, 0x63f};

    /**
     * The layout of samples.
     *
     * @param rate frames in a second
     * @param speakers a WAV file's channel mask: each set bit, from the lowest, places the next channel. The bits are
     *     front left, front right, centre, bass, back left, back right and so on; 0 if the places are not known.
     */
    public record Format(int rate, int channels, int speakers) {
        /** Checks the rate and the number of channels. */
        public Format {
            if (rate < 1 || rate > MAX_RATE) {
                throw new IllegalArgumentException("the sample rate must be from 1 to " + MAX_RATE + ", not " + rate);
            }
            if (channels < 1 || channels > MAX_CHANNELS) {
                throw new IllegalArgumentException(
                        "the number of channels must be from 1 to " + MAX_CHANNELS + ", not " + channels);
            }
        }

        /** Returns a format with the usual speakers for its number of channels. */
        public static Format of(int rate, int channels) {
            return new Format(
                    rate, channels, channels > 0 && channels < USUAL_SPEAKERS.length ? USUAL_SPEAKERS[channels] : 0);
        }
    }

    /** A cursor over the frames, for one thread. It throws a {@link BasaltException} where the data is broken. */
    public interface Reader extends AutoCloseable {
        /** Fills the start of an array with the next frames, and returns how many: fewer than asked only at the end. */
        int read(float[] samples, int frames);

        /** Moves to a frame, from 0 to the sound's length. */
        void seek(long frame);

        @Override
        default void close() {}
    }

    private final Format format;
    private final long frames;
    private final Supplier<Reader> readers;
    private final boolean streamed;

    private SoundData(Format format, long frames, Supplier<Reader> readers, boolean streamed) {
        this.format = format;
        this.frames = frames;
        this.readers = readers;
        this.streamed = streamed;
    }

    /** Returns a sound that holds a copy of the samples. Give it a handle with {@link AssetManager#add}. */
    public static SoundData of(Format format, float[] samples) {
        int channels = format.channels();
        if (samples.length % channels != 0) {
            throw new IllegalArgumentException(
                    samples.length + " samples do not make whole frames of " + channels + " channels");
        }
        float[] copy = samples.clone();
        return new SoundData(format, copy.length / channels, () -> new ArrayReader(copy, channels), false);
    }

    /** Returns a sound that is decoded as it plays, by a new reader each time that it gets a voice. */
    public static SoundData streamed(Format format, long frames, Supplier<Reader> readers) {
        if (frames < 0) throw new IllegalArgumentException("A sound cannot have " + frames + " frames");
        return new SoundData(format, frames, readers, true);
    }

    /** Returns the rate and the channels. */
    public Format format() {
        return format;
    }

    /** Returns the length in frames. */
    public long frames() {
        return frames;
    }

    /** Returns the length in seconds. */
    public double seconds() {
        return (double) frames / format.rate();
    }

    /** Returns whether it is decoded as it plays. */
    public boolean isStreamed() {
        return streamed;
    }

    /** Returns a new reader at the first frame, which the caller closes. */
    public Reader open() {
        return readers.get();
    }

    private static final class ArrayReader implements Reader {
        private final float[] all;
        private final int channels;
        private int next;

        ArrayReader(float[] all, int channels) {
            this.all = all;
            this.channels = channels;
        }

        @Override
        public int read(float[] samples, int frames) {
            int count = Math.min(frames, (all.length - next) / channels);
            System.arraycopy(all, next, samples, 0, count * channels);
            next += count * channels;
            return count;
        }

        @Override
        public void seek(long frame) {
            next = (int) Objects.checkIndex(frame, all.length / channels + 1L) * channels;
        }
    }
}
