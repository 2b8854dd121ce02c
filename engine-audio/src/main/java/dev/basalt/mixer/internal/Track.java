package dev.basalt.mixer.internal;

import dev.basalt.asset.Asset;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.audio.SoundView;

/** One playing of one sound, with or without a voice. A seek or a change of sound starts another track. */
final class Track {
    final Asset<SoundData> asset;
    final Clip clip;
    final Emitter emitter = new Emitter();
    /** Whether {@code Audio.play} started it, rather than a component. */
    final boolean called;
    /** Whether it belongs to ticks, and so follows their pace and their rollbacks. */
    final boolean simulated;

    /** Its entity or handle. */
    long key;
    /** The tick in which it started. */
    long cue;
    /** The last frame in which its entity had it. */
    long seen;
    /** Whether a rollback has undone its start, which may yet happen again. */
    boolean doubtful;
    /** Whether a tick since then has started it again exactly, so that no other start can be taken for it. */
    boolean recurred;

    Buses.Node bus;
    float volume;
    /** How many equal calls it stands for. */
    int copies = 1;

    float pitch;
    boolean looping;
    boolean paused;
    int priority;
    float fadeOut;

    /** How far it had played, counting through loops, when the desk's clock read {@link #at}. */
    double seconds;

    double at;
    /** Seconds of sound in a second of the clock: 0 while paused. */
    float speed;
    /** Where it ends if it does not loop from now on. */
    double lastLap;
    /** Whether it is waiting at its start for its file or a voice, so as not to lose its attack. */
    boolean held = true;

    Mixer.State state = Mixer.State.LOADING;
    /** Whether it should have a voice. */
    boolean wanted;

    boolean voiced;
    boolean released;

    private final float fadeIn;
    private double begunAt;
    private double releasedAt;

    Track(Clip clip, Buses.Node bus, boolean called, boolean simulated, float fadeIn, double clock) {
        asset = clip.asset;
        this.clip = clip;
        this.bus = bus;
        this.called = called;
        this.simulated = simulated;
        this.fadeIn = fadeIn;
        at = clock;
        begunAt = clock;
    }

    void copy(SoundView sound) {
        volume = sound.volume();
        pitch = sound.pitch();
        looping = sound.looping();
        paused = sound.paused();
        priority = sound.priority();
        fadeOut = sound.fadeOut();
        emitter.copy(sound);
    }

    void copy(Sound sound) {
        volume = sound.volume();
        pitch = sound.pitch();
        looping = sound.looping();
        paused = sound.paused();
        priority = sound.priority();
        fadeOut = sound.fadeOut();
        emitter.copy(sound.space());
    }

    double secondsAt(double clock) {
        return held ? seconds : seconds + (clock - at) * speed;
    }

    void advanceTo(double clock) {
        seconds = secondsAt(clock);
        at = clock;
    }

    /** Returns how long it has been held. */
    double waited(double clock) {
        return clock - begunAt;
    }

    /** Lets its time and its fade start to run. */
    void begin(double clock) {
        advanceTo(clock);
        if (held) begunAt = clock;
        held = false;
    }

    void release(double clock, float over) {
        if (released) return;
        released = true;
        releasedAt = clock;
        fadeOut = held || state == Mixer.State.PAUSED ? 0 : over;
    }

    boolean diedAway(double clock) {
        return released && clock - releasedAt >= fadeOut;
    }

    /** Returns the gain of its fades. Quarter sines keep the power of a crossfade constant. */
    float envelope(double clock) {
        double in = fadeIn > 0 ? Math.min(1, (held ? 0 : clock - begunAt) / fadeIn) : 1;
        double out = released && fadeOut > 0 ? Math.max(0, 1 - (clock - releasedAt) / fadeOut) : 1;
        return in == 1 && out == 1 ? 1 : (float) (Math.sin(in * Math.PI / 2) * Math.sin(out * Math.PI / 2));
    }

    /** Returns its gain before distance and fades. */
    float gain() {
        return volume * copies * bus.gain;
    }
}
