package dev.basalt.mixer.internal;

import dev.basalt.audio.SoundData;
import dev.basalt.math.Maths;
import java.nio.FloatBuffer;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.EXTFloat32;
import org.lwjgl.system.MemoryUtil;

/** Reads a sound of any channels as mono, to be placed in space, or else as stereo, a buffer's worth at a time. */
final class Mixdown implements AutoCloseable {
    private static final int CHUNK_FRAMES = 1024;
    private static final float HALF_POWER = 0.70710677f;
    /** Float files may hold anything, and one NaN would stay in a reverb for good. */
    private static final float LOUDEST = 16;

    /** The bits of {@link SoundData.Format#speakers} that lie to each side, at the front and for the bass. */
    private static final int LEFT = 0x9251;

    private static final int RIGHT = 0x244a2;
    private static final int FRONT = 0xc3;
    private static final int BASS = 0x8;

    final SoundData.Reader reader;

    private final int rate;
    private final boolean mono;
    private final float[] left;
    private final float[] right;
    private final float[] chunk;
    private final FloatBuffer out;

    Mixdown(SoundData sound, boolean mono, int capacity) {
        this.mono = mono;
        rate = sound.format().rate();
        left = weights(sound.format(), LEFT, RIGHT, 0);
        right = weights(sound.format(), RIGHT, LEFT, 1);
        chunk = new float[CHUNK_FRAMES * left.length];
        reader = sound.open();
        out = MemoryUtil.memAllocFloat(capacity * (mono ? 1 : 2));
    }

    /**
     * Returns each channel's weight on one side, after ITU-R BS.775: fronts whole, the centre and surrounds at half
     * power, and no bass channel. Channels with no place alternate between the sides.
     */
    private static float[] weights(SoundData.Format format, int side, int otherSide, int parity) {
        int channels = format.channels();
        if (channels == 1) return new float[] {1};
        float[] weights = new float[channels];
        for (int i = 0, rest = format.speakers(); i < channels; i++, rest &= rest - 1) {
            int speaker = Integer.lowestOneBit(rest);
            if (speaker == 0) {
                weights[i] = i % 2 == parity ? Maths.sqrt(2f / channels) : 0;
            } else if ((speaker & (otherSide | BASS)) == 0) {
                weights[i] = (speaker & side & FRONT) != 0 ? 1 : HALF_POWER;
            }
        }
        return weights;
    }

    int room() {
        return out.remaining() / (mono ? 1 : 2);
    }

    /** Reads up to so many frames into the room that is left, and returns how many there were. */
    int append(int frames) {
        int wanted = Math.min(frames, room()), done = 0;
        while (done < wanted) {
            int count = reader.read(chunk, Math.min(CHUNK_FRAMES, wanted - done));
            if (count == 0) break;
            for (int at = 0; at < count * left.length; at += left.length) mix(at);
            done += count;
        }
        return done;
    }

    private void mix(int at) {
        float l = 0, r = 0;
        for (int i = 0; i < left.length; i++) {
            float sample = chunk[at + i];
            if (!(Math.abs(sample) <= LOUDEST)) sample = Float.isNaN(sample) ? 0 : Math.copySign(LOUDEST, sample);
            l += left[i] * sample;
            r += right[i] * sample;
        }
        if (mono) {
            out.put((l + r) / 2);
        } else {
            out.put(l).put(r);
        }
    }

    /** Moves what has been read into an OpenAL buffer. */
    void upload(int buffer) {
        AL10.alBufferData(
                buffer,
                mono ? EXTFloat32.AL_FORMAT_MONO_FLOAT32 : EXTFloat32.AL_FORMAT_STEREO_FLOAT32,
                out.flip(),
                rate);
        out.clear();
    }

    @Override
    public void close() {
        MemoryUtil.memFree(out);
        reader.close();
    }
}
