package dev.basalt.audio;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Service;
import org.joml.Vector3fc;

/**
 * Plays sounds that need no entity, and fades buses. Any system may take it, in ticks or frames and on any thread.
 * Nothing that it returns depends on the device, and nothing that it does changes the world's hash.
 *
 * <pre>{@code
 * audio.play(Assets.CLICK);
 * audio.play(Assets.BANG, transform.position());
 * }</pre>
 *
 * <p>{@code play} returns the voice's handle, which is never 0 and may be kept in a component. Once the sound has
 * ended, calls with its handle do nothing. Calls in one tick with the same sound, bus, volume, pitch and place share a
 * handle. A tick that runs again after a rollback does not play its sounds again.
 */
@Read
@Service
public interface Audio {
    /** Plays a sound once, straight to the speakers. */
    default long play(Asset<SoundData> data) {
        return play(Sound.of(data));
    }

    /** Plays a sound once at a place in the world. */
    default long play(Asset<SoundData> data, Vector3fc position) {
        return play(Sound.of(data), position);
    }

    /** Plays a sound straight to the speakers. A loop goes on until it is stopped. */
    long play(Sound sound);

    /** Plays a sound at a place in the world. A loop goes on until it is stopped. */
    long play(Sound sound, Vector3fc position);

    /** Lets a voice die away over its sound's {@code fadeOut}. */
    void stop(long voice);

    /** Sets a voice's volume. */
    void volume(long voice, float volume);

    /** Sets a voice's pitch. */
    void pitch(long voice, float pitch);

    /**
     * Moves a bus's level in a straight line over so many seconds of real time. The level starts at 1, and multiplies
     * the player's own {@linkplain AudioSettings#volume(Bus) volume}. Asking again for the same level changes nothing, unless
     * that gets there sooner.
     */
    void fade(Bus bus, float level, float seconds);

    /**
     * Lowers one bus whenever anything is heard on another, as music under speech. A later rule for the same two buses
     * replaces this one, and a level of 1 lifts it.
     *
     * @param level what {@code lowered} is multiplied by, from 0 to 1
     * @param attack the seconds to get there
     * @param release the seconds to come back
     */
    void duck(Bus lowered, Bus by, float level, float attack, float release);
}
