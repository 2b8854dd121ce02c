package dev.basalt.replay;

import java.util.List;
import java.util.Optional;

/**
 * An open replay. Its ticks are counted as the world's were, except that they run on where the recorded game loaded a
 * save. After the last, the input comes from where it came before, so the player takes over.
 */
public interface Playback extends AutoCloseable {
    /** Returns how many ticks had run when the recording began. */
    long firstTick();

    /** Returns how many had run when it ended. */
    long lastTick();

    /** Returns how many have run now. */
    long tick();

    /** Returns whether the last tick has run. */
    default boolean isFinished() {
        return tick() >= lastTick();
    }

    /** Goes to the state after so many ticks, forwards or back, by way of the snapshot before it. */
    void seek(long tick);

    /** Returns whether the game, the engine and their data all have the versions that recorded it. */
    boolean isSameVersion();

    /** Returns which versions differ, whether the file is cut short, and what its snapshots lost. They are logged too. */
    List<String> warnings();

    /** Returns where the game first did something other than what was recorded, if it has. */
    Optional<Divergence> divergence();

    /** Leaves the world as it is, and gives the input back. */
    @Override
    void close();
}
