package dev.basalt.audio.internal.shared;

import dev.basalt.app.Plugin;
import dev.basalt.audio.Audio;
import dev.basalt.audio.Bus;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Sound;
import java.util.Optional;
import java.util.ServiceLoader;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A back end that plays sound. The engine starts the first that {@link ServiceLoader} finds, if the game has a window
 * or writes its mix to a file. It reads the world's components itself, and gets {@link Audio}'s calls, already checked,
 * from any thread.
 */
public interface AudioBackend extends Plugin {
    /** The tick of a call that was made outside any. */
    long NO_TICK = -1;

    /** Opens and closes the default output, and returns a description of it, or nothing if there is none. */
    Optional<String> probe();

    /** Returns the view that frames get. It is asked after {@link #start}. */
    Mixer mixer();

    /** Plays a sound at a position, which the back end may keep, or with null straight to the speakers. */
    void play(long voice, long tick, Sound sound, @Nullable Vector3fc position);

    /** See {@link Audio#stop}. */
    void stopVoice(long voice, long tick);

    /** See {@link Audio#volume}. */
    void volume(long voice, long tick, float volume);

    /** See {@link Audio#pitch}. */
    void pitch(long voice, long tick, float pitch);

    /** See {@link Audio#fade}. */
    void fade(Bus bus, float level, float seconds);

    /** See {@link Audio#duck}. */
    void duck(Bus lowered, Bus by, float level, float attack, float release);
}
