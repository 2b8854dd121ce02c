package dev.basalt.replay;

import dev.basalt.ecs.Resource;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Records and plays replays: a local resource. A replay holds each tick's input and hash, and now and then a snapshot.
 * What a frame system asks for begins as the frame ends. A file that is bad is refused at once, with a {@link
 * dev.basalt.app.BasaltException}.
 */
@Resource(local = true)
public interface Replays {
    /** Records with a snapshot after every 600 ticks, and a hash after each, or above 200,000 entities after every 60. */
    Recording record(Path file);

    /**
     * Records from the present state on, until the recording or the app is closed.
     *
     * @param ticksPerHash more makes a large world cheaper to record, and a divergence harder to place
     * @param ticksPerSnapshot more makes the file smaller, and seeking slower
     */
    Recording record(Path file, int ticksPerHash, int ticksPerSnapshot);

    /** Replaces the world with a replay's first state, and takes each tick's input from it. It ends any other replay. */
    Playback play(Path file);

    /** Returns the replay that is open, if one is. */
    Optional<Playback> playback();

    /**
     * Keeps at least the last so many seconds in memory, or with 0 none, at the price of two snapshots. {@link
     * dev.basalt.app.Engine#run} keeps five for crash reports, unless the game has chosen.
     */
    void keepRecent(int seconds);

    /** Writes what {@link #keepRecent} has kept as a replay, and returns whether there was anything. */
    boolean writeRecent(Path file);
}
