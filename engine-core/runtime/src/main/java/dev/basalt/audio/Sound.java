package dev.basalt.audio;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.audio.internal.Require;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Mixin;
import dev.basalt.math.Maths;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays a sound from its entity's place, or straight to the speakers if the entity has no transform. The sound ends
 * with the entity or the component. For one that needs no entity, see {@link Audio}.
 *
 * <pre>{@code
 * world.spawn(Transform.at(3, 0, 0), Sound.loop(Assets.FIRE).volume(0.6f));
 * world.spawn(Sound.music(Assets.THEME).fadeIn(2));
 * }</pre>
 *
 * @param data what plays, or null for nothing
 * @param volume multiplies the amplitude
 * @param pitch the speed, where 2 is an octave up
 * @param paused whether it is silent, and its time stands still
 * @param priority from -100 to 100. When voices run out, a higher priority wins however quiet it is.
 * @param fadeOut the seconds that it takes to die away when it is stopped or its entity goes
 * @param space how it is heard in the world
 * @param clock its tick time. Views read that with {@link Progress#seconds} and move it with {@link Controls#seek}.
 */
@Component("basalt.sound")
public record Sound(
        @Nullable Asset<SoundData> data,
        Bus bus,
        @Checked(min = 0) float volume,

        @Checked(min = Sound.MIN_PITCH, max = Sound.MAX_PITCH)
        float pitch,

        boolean looping,
        boolean paused,
        int priority,
        @Checked(min = 0) float fadeOut,
        Space space,
        Clock clock) {
    /** The lowest pitch. */
    public static final float MIN_PITCH = 1 / 64f;

    /** The highest pitch. */
    public static final float MAX_PITCH = 8;

    /** The highest priority, which music has. Its negative is the lowest. */
    public static final int MAX_PRIORITY = 100;

    /**
     * How a sound is heard in the world.
     *
     * @param flat whether it ignores its place, and keeps its own stereo image
     * @param coneInner the full angle about the entity's -Z axis within which it has its whole volume, in radians
     * @param coneOuter the full angle beyond which it has {@code coneVolume}
     * @param doppler multiplies the speeds that shift its pitch
     * @param muffling from 0 to 1, how much colliders in the way dull it
     * @param reverb from 0 to 1, how much of it reverb zones take up
     */
    public record Space(
            boolean flat,
            Falloff falloff,
            @Checked(min = 0) float coneInner,
            @Checked(min = 0) float coneOuter,
            @Checked(min = 0, max = 1) float coneVolume,
            @Checked(min = 0) float doppler,
            @Checked(min = 0, max = 1) float muffling,
            @Checked(min = 0, max = 1) float reverb) {}

    /**
     * A sound's tick time.
     *
     * @param seconds how far it has played, which goes on counting through loops and past the end
     * @param from where it last started or jumped to
     * @param cue the tick in which it did (for a local entity, the frame), or {@link #UNCUED} until that has ended
     * @param blend the seconds over which it comes in, and over which the sound that it replaces goes
     */
    public record Clock(
            double seconds,
            double from,
            long cue,
            @Checked(min = 0) float blend) {
        /** The cue of a clock that has not run since it was set. */
        public static final long UNCUED = -1;
    }

    /** Creates a source that plays nothing yet. */
    public Sound() {
        this(
                null,
                Bus.EFFECTS,
                1,
                1,
                false,
                false,
                0,
                0,
                new Space(false, Falloff.inverse(1, 100), Maths.TAU, Maths.TAU, 1, 1, 1, 1),
                new Clock(0, 0, Clock.UNCUED, 0));
    }

    /** Returns an effect that plays once. It has its full volume within 1 m, and carries 100 m. */
    public static Sound of(Asset<SoundData> data) {
        return new Sound().with(draft -> draft.data = Objects.requireNonNull(data, "A Sound needs an asset"));
    }

    /** Returns an effect that repeats with no gap. */
    public static Sound loop(Asset<SoundData> data) {
        return of(data).looping(true);
    }

    /** Returns a flat loop on the music bus, with the highest priority. */
    public static Sound music(Asset<SoundData> data) {
        return loop(data).bus(Bus.MUSIC).priority(MAX_PRIORITY).flat();
    }

    /** Returns a copy on another bus. */
    public Sound bus(Bus value) {
        return with(draft -> draft.bus = Objects.requireNonNull(value, "A Sound needs a bus"));
    }

    /** Returns a copy with this volume, from 0. */
    public Sound volume(float value) {
        return with(draft -> draft.volume = Require.notNegative("A sound's volume", value));
    }

    /** Returns a copy with this pitch, from 1/64 to 8. */
    public Sound pitch(float value) {
        return with(draft -> draft.pitch = Require.within("A sound's pitch", value, MIN_PITCH, MAX_PITCH));
    }

    /** Returns a copy that does, or does not, repeat. */
    public Sound looping(boolean value) {
        return with(draft -> draft.looping = value);
    }

    /** Returns a copy that is, or is not, paused. */
    public Sound paused(boolean value) {
        return with(draft -> draft.paused = value);
    }

    /** Returns a copy with this priority. */
    public Sound priority(int value) {
        Require.within("A sound's priority", (float) value, -MAX_PRIORITY, MAX_PRIORITY);
        return with(draft -> draft.priority = value);
    }

    /** Returns a copy that rises over so many seconds. Inserted over another sound, it makes a crossfade. */
    public Sound fadeIn(float seconds) {
        Require.notNegative("A fade's length", seconds);
        return with(draft -> draft.clock = new Clock(clock.seconds, clock.from, clock.cue, seconds));
    }

    /** Returns a copy that dies away over so many seconds when it is stopped or its entity goes. */
    public Sound fadeOut(float seconds) {
        return with(draft -> draft.fadeOut = Require.notNegative("A fade's length", seconds));
    }

    /** Returns a copy that starts so many seconds in. */
    public Sound from(double seconds) {
        Require.notNegative("A time in a sound", (float) seconds);
        return with(draft -> draft.clock = new Clock(seconds, seconds, Clock.UNCUED, clock.blend));
    }

    /** Returns a copy that ignores its place, and keeps its own stereo image. */
    public Sound flat() {
        return with(draft -> draft.flat = true);
    }

    /** Returns a copy that fades with distance in this way. */
    public Sound falloff(Falloff value) {
        return with(draft -> draft.falloff = Objects.requireNonNull(value, "A Sound needs a falloff"));
    }

    /**
     * Returns a copy that is aimed along its entity's -Z axis: whole within the inner angle, and multiplied by {@code
     * outside} beyond the outer. The angles are the cones' full widths in radians.
     */
    public Sound cone(float inner, float outer, float outside) {
        return with(draft -> {
            draft.coneOuter = Require.within("A cone's outer angle in radians", outer, 0, Maths.TAU);
            draft.coneInner = Require.within("A cone's inner angle in radians", inner, 0, outer);
            draft.coneVolume = Require.within("The volume outside a cone", outside, 0, 1);
        });
    }

    /** Returns a copy with more or less Doppler shift: 0 for none, 1 for that of air. */
    public Sound doppler(float value) {
        return with(draft -> draft.doppler = Require.notNegative("A sound's Doppler factor", value));
    }

    /** Returns a copy that colliders dull by this much, from 0 to 1. */
    public Sound muffling(float value) {
        return with(draft -> draft.muffling = Require.within("A sound's muffling", value, 0, 1));
    }

    /** Returns a copy of which reverb zones take up this much, from 0 to 1. */
    public Sound reverb(float value) {
        return with(draft -> draft.reverb = Require.within("A sound's reverb", value, 0, 1));
    }

    private Sound with(Consumer<SoundDraft> change) {
        SoundDraft draft = new SoundDraft(this);
        change.accept(draft);
        return draft.finish();
    }

    /** What a {@code SoundView} can work out. */
    @Mixin
    public interface Progress {
        /** Returns what plays. */
        @Nullable
        Asset<SoundData> data();

        /** Returns whether it repeats. */
        boolean looping();

        /** Returns the clock's seconds. */
        double clockSeconds();

        /**
         * Returns the tick time: the seconds played, by ticks and pitch alone. It is the same on every machine, and
         * goes on counting through loops and past the end.
         */
        default double seconds() {
            return clockSeconds();
        }

        /**
         * Returns whether the tick time has reached the end, which a loop never does. This waits for the file to learn
         * its length, and counts one that cannot be loaded as empty.
         */
        default boolean finished(AssetManager assets) {
            Asset<SoundData> data = data();
            if (data == null) return true;
            try {
                return !looping() && clockSeconds() >= assets.require(data).seconds();
            } catch (BasaltException broken) {
                // Asking as a frame would has the failure logged, once.
                assets.get(data);
                return true;
            }
        }
    }

    /** What a {@code SoundMut} can do. */
    @Mixin
    public interface Controls {
        /** Sets what plays, and leaves the time as it is. */
        void data(@Nullable Asset<SoundData> value);

        /** Sets the clock. */
        void clock(Clock value);

        /** Jumps to a time. A sound that has ended plays again. */
        default void seek(double seconds) {
            Require.notNegative("A time in a sound", (float) seconds);
            clock(new Clock(seconds, seconds, Clock.UNCUED, 0));
        }

        /** Plays a sound from its start, in place of the present one. */
        default void play(Asset<SoundData> next) {
            crossfade(next, 0);
        }

        /** Fades a sound in from its start while the present one fades out, at constant power. */
        default void crossfade(Asset<SoundData> next, float seconds) {
            crossfade(next, seconds, 0);
        }

        /** Crossfades to a time in another sound. From the present {@code seconds()}, the two stay on the beat. */
        default void crossfade(Asset<SoundData> next, float seconds, double from) {
            Require.notNegative("A time in a sound", (float) from);
            clock(new Clock(from, from, Clock.UNCUED, Require.notNegative("A fade's length", seconds)));
            data(next);
        }

        /** Lets the sound die away over its {@code fadeOut}, and leaves the source with no data. */
        default void stop() {
            data(null);
        }
    }
}
