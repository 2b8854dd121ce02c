package dev.basalt.mixer.internal;

import dev.basalt.audio.SoundData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.openal.AL10;

/** The OpenAL buffers of short sounds, each shared by all the voices that play it, and freed when long unused. */
final class Buffers implements AutoCloseable {
    private static final int MAX_FRAMES = 1 << 20;
    private static final double KEEP_SECONDS = 30;

    static final class Whole {
        final int id = AL10.alGenBuffers();
        private int users;
        private double lastUsed;
    }

    private final Map<SoundData, Whole> monos = new HashMap<>();
    private final Map<SoundData, Whole> stereos = new HashMap<>();
    private double clock;
    private double nextSweep = KEEP_SECONDS;

    /** Returns whether a sound goes to OpenAL whole. */
    static boolean fits(SoundData sound) {
        return !sound.isStreamed() && sound.frames() <= MAX_FRAMES;
    }

    Whole acquire(SoundData sound, boolean mono) {
        Whole whole = mono
                ? monos.computeIfAbsent(sound, key -> upload(key, true))
                : stereos.computeIfAbsent(sound, key -> upload(key, false));
        whole.users++;
        return whole;
    }

    private static Whole upload(SoundData sound, boolean mono) {
        var whole = new Whole();
        try (var mixdown = new Mixdown(sound, mono, (int) sound.frames())) {
            mixdown.append(Integer.MAX_VALUE);
            mixdown.upload(whole.id);
        }
        return whole;
    }

    void release(Whole whole) {
        whole.users--;
        whole.lastUsed = clock;
    }

    void elapse(float dt) {
        clock += dt;
        if (clock < nextSweep) return;
        nextSweep = clock + KEEP_SECONDS;
        free(clock - KEEP_SECONDS);
    }

    private void free(double unusedSince) {
        for (Map<SoundData, Whole> buffers : List.of(monos, stereos)) {
            buffers.values().removeIf(whole -> {
                boolean stale = whole.users == 0 && whole.lastUsed <= unusedSince;
                if (stale) AL10.alDeleteBuffers(whole.id);
                return stale;
            });
        }
    }

    @Override
    public void close() {
        free(clock);
    }
}
