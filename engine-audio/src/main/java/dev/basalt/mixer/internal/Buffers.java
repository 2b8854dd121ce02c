package dev.basalt.mixer.internal;

import dev.basalt.audio.SoundData;
import java.util.HashMap;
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

    private record Key(SoundData sound, boolean mono) {}

    private final Map<Key, Whole> all = new HashMap<>();
    private double clock;
    private double nextSweep = KEEP_SECONDS;

    /** Returns whether a sound goes to OpenAL whole. */
    static boolean fits(SoundData sound) {
        return !sound.isStreamed() && sound.frames() <= MAX_FRAMES;
    }

    Whole acquire(SoundData sound, boolean mono) {
        Whole whole = all.computeIfAbsent(new Key(sound, mono), Buffers::upload);
        whole.users++;
        return whole;
    }

    private static Whole upload(Key key) {
        var whole = new Whole();
        try (var mixdown = new Mixdown(key.sound, key.mono, (int) key.sound.frames())) {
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
        all.values().removeIf(whole -> {
            boolean stale = whole.users == 0 && clock - whole.lastUsed > KEEP_SECONDS;
            if (stale) AL10.alDeleteBuffers(whole.id);
            return stale;
        });
    }

    @Override
    public void close() {
        all.values().forEach(whole -> AL10.alDeleteBuffers(whole.id));
    }
}
