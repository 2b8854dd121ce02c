package dev.basalt.audio;

import dev.basalt.ecs.Read;
import dev.basalt.ecs.Resource;
import java.util.Optional;

/**
 * What the device is doing. It differs from one machine to the next, so only frames may ask; gameplay goes by {@link
 * Sound.Progress#seconds tick time}. A headless game has a mixer on which nothing plays.
 *
 * <p>A {@code sound} here is an entity with a {@link Sound}, or a handle from {@link Audio#play}.
 */
@Read
@Resource(local = true)
public interface Mixer {
    /** Where a sound stands. */
    enum State {
        /** Ended, or not known. */
        STOPPED,
        /** Its file is still loading. */
        LOADING,
        /** Paused, by itself or with the game. */
        PAUSED,
        /** It keeps time but has no voice, since it cannot be heard or others matter more. */
        VIRTUAL,
        /** It is being mixed. */
        AUDIBLE
    }

    /** Returns where a sound stands. */
    State state(long sound);

    /**
     * Returns a sound's device time: the seconds of it that have left the speakers, counting on through loops. It is
     * NaN for a sound that is not known.
     */
    double seconds(long sound);

    /** Returns how many sounds are in a state other than {@code STOPPED}. */
    int count(State state);

    /** Returns the name of the output, or nothing while there is none. */
    Optional<String> device();

    /** Returns whether the output is using HRTF. */
    boolean hrtf();
}
