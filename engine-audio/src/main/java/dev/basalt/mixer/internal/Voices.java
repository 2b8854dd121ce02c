package dev.basalt.mixer.internal;

import dev.basalt.audio.SoundData;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.SOFTDeferredUpdates;
import org.lwjgl.openal.SOFTSourceResampler;
import org.slf4j.LoggerFactory;

/** An output's voices, buffers and reverbs. Decoding and uploading happen outside the desk's lock. */
final class Voices implements AutoCloseable {
    /** Band-limited, so that a file of any rate plays without aliasing, and the cheapest that is. */
    private static final String RESAMPLER = "11th order Sinc (fast)";

    final Output output;

    private final Desk desk;
    private final Buffers buffers = new Buffers();
    private final Reverbs reverbs;
    private final List<Voice> busy = new ArrayList<>();
    private final ArrayDeque<Voice> free = new ArrayDeque<>();
    private final int sources;
    private final int resampler;
    private final IntBuffer starting;

    Voices(Output output, Desk desk) {
        this.output = output;
        this.desk = desk;
        output.enter();
        AL10.alDistanceModel(AL10.AL_NONE);
        reverbs = new Reverbs(output.sends());
        sources = output.sources();
        starting = BufferUtils.createIntBuffer(sources);
        resampler = IntStream.range(0, AL10.alGetInteger(SOFTSourceResampler.AL_NUM_RESAMPLERS_SOFT))
                .filter(i -> RESAMPLER.equals(
                        SOFTSourceResampler.alGetStringiSOFT(SOFTSourceResampler.AL_RESAMPLER_NAME_SOFT, i)))
                .findFirst()
                .orElse(AL10.alGetInteger(SOFTSourceResampler.AL_DEFAULT_RESAMPLER_SOFT));
    }

    /** Returns how many tracks may play. The other sources are for those that are fading out. */
    int capacity() {
        return Math.max(1, sources * 2 / 3);
    }

    boolean idle() {
        return busy.isEmpty();
    }

    void steer(float dt, boolean silence) {
        output.enter();
        SOFTDeferredUpdates.alDeferUpdatesSOFT();
        synchronized (desk) {
            for (int i = busy.size() - 1; i >= 0; i--) {
                if (silence) busy.get(i).letGo();
                if (!busy.get(i).steer(desk.clock, dt)) free.push(busy.remove(i));
            }
            for (int i = 0; !silence && i < desk.chosen.size() && busy.size() < sources; i++) {
                Track track = desk.chosen.get(i);
                SoundData data = track.clip.data;
                if (track.voiced || !track.wanted || data == null) continue;
                Voice voice = free.isEmpty() ? new Voice(buffers, reverbs, resampler) : free.pop();
                voice.take(track, data, desk.clock);
                busy.add(voice);
            }
            reverbs.follow(desk.zones, dt);
        }
        SOFTDeferredUpdates.alProcessUpdatesSOFT();
        starting.clear();
        for (int i = 0; i < busy.size(); i++) {
            if (busy.get(i).feed()) starting.put(busy.get(i).source);
        }
        // One call, so that layers of music which start in one frame start on one sample.
        if (starting.position() > 0) AL10.alSourcePlayv(starting.flip());
        buffers.elapse(dt);
        int error = AL10.alGetError();
        if (error != AL10.AL_NO_ERROR) report(error);
        output.leave();
    }

    private void report(int error) {
        if (output.connected()) {
            LoggerFactory.getLogger(Voices.class).debug("OpenAL reports {}", AL10.alGetString(error));
        }
    }

    @Override
    public void close() {
        output.enter();
        synchronized (desk) {
            busy.forEach(Voice::letGo);
        }
        busy.forEach(Voice::close);
        free.forEach(Voice::close);
        buffers.close();
        reverbs.close();
        output.close();
    }
}
