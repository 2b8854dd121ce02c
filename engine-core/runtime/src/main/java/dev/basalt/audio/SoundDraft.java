package dev.basalt.audio;

import dev.basalt.asset.Asset;
import org.jspecify.annotations.Nullable;

/** A {@link Sound} with fields that can be set, so that each of its copying methods names only what it changes. */
final class SoundDraft {
    @Nullable
    Asset<SoundData> data;

    Bus bus;
    float volume;
    float pitch;
    boolean looping;
    boolean paused;
    int priority;
    float fadeOut;
    boolean flat;
    Falloff falloff;
    float coneInner;
    float coneOuter;
    float coneVolume;
    float doppler;
    float muffling;
    float reverb;
    Sound.Clock clock;

    SoundDraft(Sound sound) {
        data = sound.data();
        bus = sound.bus();
        volume = sound.volume();
        pitch = sound.pitch();
        looping = sound.looping();
        paused = sound.paused();
        priority = sound.priority();
        fadeOut = sound.fadeOut();
        Sound.Space space = sound.space();
        flat = space.flat();
        falloff = space.falloff();
        coneInner = space.coneInner();
        coneOuter = space.coneOuter();
        coneVolume = space.coneVolume();
        doppler = space.doppler();
        muffling = space.muffling();
        reverb = space.reverb();
        clock = sound.clock();
    }

    Sound finish() {
        var space = new Sound.Space(flat, falloff, coneInner, coneOuter, coneVolume, doppler, muffling, reverb);
        return new Sound(data, bus, volume, pitch, looping, paused, priority, fadeOut, space, clock);
    }
}
