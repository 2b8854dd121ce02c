package dev.basalt.mixer.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.audio.SoundData;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;

/** Keeps a source's queue full from a long sound. A loop's end and its start share a buffer, so there is no gap. */
final class SoundStream implements AutoCloseable {
    /** Half a second in all, which outlasts a pause for garbage and still leaves 60 ms at the highest pitch. */
    private static final int BUFFERS = 10;

    private static final int BUFFERS_IN_A_SECOND = 20;

    private final int source;
    private final long length;
    private final Mixdown mixdown;
    /** A ring, in the order of the queue. */
    private final int[] buffers = new int[BUFFERS];

    private final int[] sizes = new int[BUFFERS];
    private int head;
    private int queued;
    /** The frame at the start of the queue, counting through loops. */
    private long headFrame;
    /** The frame of the file that is read next. */
    private long next;

    private boolean sought;
    private boolean drained;

    SoundStream(int source, SoundData sound, boolean mono, long firstFrame) {
        this.source = source;
        length = sound.frames();
        mixdown = new Mixdown(sound, mono, Math.max(64, sound.format().rate() / BUFFERS_IN_A_SECOND));
        headFrame = firstFrame;
        next = firstFrame % length;
        AL10.alGenBuffers(buffers);
    }

    /** Returns the frame that is being mixed, counting through loops. */
    long frame() {
        if (!stopped()) return headFrame + AL10.alGetSourcei(source, AL11.AL_SAMPLE_OFFSET);
        long frame = headFrame;
        for (int i = 0; i < queued; i++) frame += sizes[(head + i) % BUFFERS];
        return frame;
    }

    boolean ended() {
        return drained && stopped();
    }

    /** Refills the queue, and returns whether the source must be started: at first, and after it has run dry. */
    boolean feed(boolean looping) {
        // Asked first, since a source that is started again replays whatever is still in its queue.
        boolean playing = AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_PLAYING;
        for (int done = AL10.alGetSourcei(source, AL10.AL_BUFFERS_PROCESSED); done > 0; done--) {
            AL10.alSourceUnqueueBuffers(source);
            headFrame += sizes[head];
            head = (head + 1) % BUFFERS;
            queued--;
        }
        while (queued < BUFFERS) {
            int frames = read(looping), slot = (head + queued) % BUFFERS;
            if (frames == 0) break;
            mixdown.upload(buffers[slot]);
            AL10.alSourceQueueBuffers(source, buffers[slot]);
            sizes[slot] = frames;
            queued++;
        }
        return !playing && queued > 0;
    }

    private int read(boolean looping) {
        int frames = 0;
        while (mixdown.room() > 0 && (looping || next < length)) {
            if (!sought || next == length) {
                next %= length;
                mixdown.reader.seek(next);
                sought = true;
            }
            int count = mixdown.append((int) Math.min(Integer.MAX_VALUE, length - next));
            if (count == 0) throw new BasaltException("ends at frame " + next + " of " + length);
            frames += count;
            next += count;
        }
        drained = frames == 0;
        return frames;
    }

    private boolean stopped() {
        return AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_STOPPED;
    }

    @Override
    public void close() {
        AL10.alDeleteBuffers(buffers);
        mixdown.close();
    }
}
