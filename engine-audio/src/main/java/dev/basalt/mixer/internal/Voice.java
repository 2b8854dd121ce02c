package dev.basalt.mixer.internal;

import dev.basalt.audio.SoundData;
import dev.basalt.math.Maths;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.EXTEfx;
import org.lwjgl.openal.EXTSourceRadius;
import org.lwjgl.openal.SOFTDirectChannels;
import org.lwjgl.openal.SOFTDirectChannelsRemix;
import org.lwjgl.openal.SOFTSourceResampler;

/** One OpenAL source. It follows a track while that is wanted, and then fades out alone, so nothing ever clicks. */
final class Voice implements AutoCloseable {
    /** How long it takes to come in mid-sound, or to go. */
    private static final float RAMP_SECONDS = 0.02f;

    /** A device mixes in blocks, and must have mixed the end of the ramp before the source stops. */
    private static final float LINGER_SECONDS = 0.025f;

    /** The time constant with which gains follow their targets, which move once in a frame. */
    private static final float GLIDE_SECONDS = 0.006f;

    /** Within this many metres a sound is all around, so that it does not jump from ear to ear as it passes. */
    private static final float RADIUS = 0.2f;

    /** What is left of the high tones behind a wall. */
    private static final float MUFFLED_HIGHS = 0.03f;

    private static final float MAX_GAIN = 16;

    final int source = AL10.alGenSources();

    private final Buffers buffers;
    private final Reverbs reverbs;
    private final int filter = EXTEfx.alGenFilters();
    /** The gain of the direct path, and then those into the reverbs. */
    private final float[] gains = new float[1 + Zones.SLOTS];
    /** The same as OpenAL last got them, as shares of the greatest. */
    private final float[] shares = new float[1 + Zones.SLOTS];

    private final Vector3f position = new Vector3f();
    private @Nullable Track track;
    private @Nullable Clip clip;
    private @Nullable SoundData data;
    private Buffers.@Nullable Whole whole;
    private @Nullable SoundStream stream;
    private boolean placed;
    private boolean looping;
    private boolean begun;
    private boolean failed;
    private long firstFrame;
    /** From 0 to 1, and below 0 while it lingers. */
    private float ramp;

    private float muffled;
    private float sentMuffled;
    private float sentGain;
    private float sentPitch;

    Voice(Buffers buffers, Reverbs reverbs, int resampler) {
        this.buffers = buffers;
        this.reverbs = reverbs;
        EXTEfx.alFilteri(filter, EXTEfx.AL_FILTER_TYPE, EXTEfx.AL_FILTER_LOWPASS);
        AL10.alSourcei(source, AL10.AL_SOURCE_RELATIVE, AL10.AL_TRUE);
        AL10.alSourcei(source, SOFTSourceResampler.AL_SOURCE_RESAMPLER_SOFT, resampler);
        AL10.alSourcei(source, EXTEfx.AL_AUXILIARY_SEND_FILTER_GAIN_AUTO, AL10.AL_FALSE);
        AL10.alSourcef(source, AL10.AL_ROLLOFF_FACTOR, 0);
        AL10.alSourcef(source, AL10.AL_MAX_GAIN, MAX_GAIN);
        AL10.alSourcef(source, EXTSourceRadius.AL_SOURCE_RADIUS, RADIUS);
    }

    /** Takes a track on, from where it has got to. It sounds once it has been {@linkplain #feed fed}. */
    void take(Track taken, SoundData sound, double clock) {
        taken.begin(clock);
        taken.voiced = true;
        track = taken;
        clip = taken.clip;
        data = sound;
        placed = taken.emitter.placed;
        begun = failed = false;
        firstFrame = Math.round(taken.seconds * sound.format().rate());
        long lastFrame = Math.round(taken.lastLap * sound.format().rate()) + sound.frames() - 1;
        if (!taken.looping) firstFrame = Math.min(firstFrame, lastFrame);
        // A sound's own start needs no ramp, which would blunt its attack.
        ramp = firstFrame == 0 ? 1 : 0;
        Arrays.fill(shares, Float.NaN);
        sentGain = sentPitch = Float.NaN;
        AL10.alSourcei(
                source,
                SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT,
                placed ? AL10.AL_FALSE : SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT);
        follow(taken, clock, 1);
        send();
    }

    /** Moves on by a step, and returns false once it is free. */
    @SuppressWarnings("ReferenceEquality") // A reloaded sound is another object.
    boolean steer(double clock, float dt) {
        Track followed = track;
        boolean ended = failed
                || (stream == null
                        ? AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_STOPPED
                        : stream.ended());
        if (followed != null && (!followed.wanted || followed.clip.data != data || followed.emitter.placed != placed)) {
            letGo();
        } else if (followed != null && ended) {
            if (!failed) {
                followed.seconds =
                        followed.lastLap + Objects.requireNonNull(data).seconds();
            }
            followed.at = clock;
            followed.wanted = false;
            letGo();
        } else if (followed != null) {
            readTime(followed, clock);
            follow(followed, clock, 1 - (float) Math.exp(-dt / GLIDE_SECONDS));
            // A stream has queued its next lap by the time that its loop is turned off.
            if (!looping
                    && followed.seconds
                            >= followed.lastLap + Objects.requireNonNull(data).seconds()) {
                followed.wanted = false;
                letGo();
            }
        }
        // However long the step, a ramp takes a few of them.
        ramp = Math.min(1, ramp + Math.min(1 / 3f, dt / RAMP_SECONDS) * (track == null ? -1 : 1));
        if (ended || ramp < -LINGER_SECONDS / RAMP_SECONDS) {
            empty();
            return false;
        }
        send();
        return true;
    }

    void letGo() {
        if (track != null) track.voiced = false;
        track = null;
    }

    /** OpenAL knows the place within a lap, and the clock's estimate tells which lap. */
    private void readTime(Track followed, double clock) {
        SoundData sound = Objects.requireNonNull(data);
        if (stream != null) {
            followed.seconds = (double) stream.frame() / sound.format().rate();
        } else {
            double within = (double) AL10.alGetSourcei(source, AL11.AL_SAMPLE_OFFSET)
                    / sound.format().rate();
            double laps = Math.max(0, Math.rint((followed.secondsAt(clock) - within) / sound.seconds()));
            followed.seconds = within + (looping ? laps * sound.seconds() : followed.lastLap);
        }
        followed.at = clock;
    }

    private void follow(Track followed, double clock, float glide) {
        Emitter emitter = followed.emitter;
        float gain = followed.gain() * followed.envelope(clock);
        for (int i = 0; i < gains.length; i++) {
            float target = Math.min(MAX_GAIN, gain * (i == 0 ? emitter.dry : placed ? emitter.sends[i - 1] : 0));
            gains[i] = Math.abs(target - gains[i]) < 1e-6f ? target : gains[i] + (target - gains[i]) * glide;
        }
        muffled = emitter.muffled;
        if (followed.speed != sentPitch) {
            sentPitch = followed.speed;
            AL10.alSourcef(source, AL10.AL_PITCH, sentPitch);
        }
        if (placed && !position.equals(emitter.relative, 0)) {
            position.set(emitter.relative);
            AL10.alSource3f(source, AL10.AL_POSITION, position.x, position.y, position.z);
        }
        if (looping != followed.looping && whole != null) {
            AL10.alSourcei(source, AL10.AL_LOOPING, followed.looping ? AL10.AL_TRUE : AL10.AL_FALSE);
        }
        looping = followed.looping;
    }

    /** Filters can only cut, so the source gets the greatest gain and each path its share of that. */
    private void send() {
        float greatest = 0;
        for (float gain : gains) greatest = Math.max(greatest, gain);
        float total = greatest * Maths.smoothstep(0, 1, ramp);
        if (total != sentGain) AL10.alSourcef(source, AL10.AL_GAIN, total);
        sentGain = total;
        boolean duller = Math.abs(muffled - sentMuffled) > 1e-3f;
        if (duller) sentMuffled = muffled;
        for (int i = 0; i <= reverbs.count(); i++) {
            float share = greatest > 0 ? gains[i] / greatest : 0;
            if (Math.abs(share - shares[i]) <= 1e-3f * share && (!duller || share == 0)) continue;
            shares[i] = share;
            EXTEfx.alFilterf(filter, EXTEfx.AL_LOWPASS_GAIN, share);
            EXTEfx.alFilterf(
                    filter, EXTEfx.AL_LOWPASS_GAINHF, muffled < 2e-3f ? 1 : (float) Math.pow(MUFFLED_HIGHS, muffled));
            if (i == 0) {
                AL10.alSourcei(source, EXTEfx.AL_DIRECT_FILTER, filter);
            } else {
                AL11.alSource3i(
                        source, EXTEfx.AL_AUXILIARY_SEND_FILTER, share > 0 ? reverbs.slot(i - 1) : 0, i - 1, filter);
            }
        }
    }

    /** Gives the source its samples, and returns whether it must be started. It touches no track, and needs no lock. */
    boolean feed() {
        SoundData sound = Objects.requireNonNull(data);
        try {
            if (!begun) {
                begun = true;
                if (Buffers.fits(sound)) {
                    whole = buffers.acquire(sound, placed);
                    AL10.alSourcei(source, AL10.AL_BUFFER, whole.id);
                    AL10.alSourcei(source, AL10.AL_LOOPING, looping ? AL10.AL_TRUE : AL10.AL_FALSE);
                    AL10.alSourcei(source, AL11.AL_SAMPLE_OFFSET, (int) (firstFrame % sound.frames()));
                    return true;
                }
                AL10.alSourcei(source, AL10.AL_LOOPING, AL10.AL_FALSE);
                stream = new SoundStream(source, sound, placed, firstFrame);
            }
            return stream != null && stream.feed(looping);
        } catch (RuntimeException fault) {
            Objects.requireNonNull(clip).fail(sound, fault);
            failed = true;
            return false;
        }
    }

    private void empty() {
        AL10.alSourceRewind(source);
        AL10.alSourcei(source, AL10.AL_BUFFER, 0);
        if (whole != null) buffers.release(whole);
        if (stream != null) stream.close();
        whole = null;
        stream = null;
        data = null;
    }

    @Override
    public void close() {
        empty();
        AL10.alDeleteSources(source);
        EXTEfx.alDeleteFilters(filter);
    }
}
