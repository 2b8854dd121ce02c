package dev.basalt.editor;

/**
 * Plays the edited scene, and goes back and forth through what was played. Use it between ticks and frames.
 *
 * <p>After a rewind, ticks take the input that they had the first time, until the recording ends. An edit, or {@link
 * #branch}, drops what came after the present tick, and the player has the controls again.
 */
public interface Timeline {
    /** What the game is doing. */
    enum State {
        /** No tick has run. Edits change the scene that is saved. */
        EDITING,
        /** Ticks run. Edits last until {@link Timeline#stop}. */
        PLAYING,
        /** The game has been started, and ticks wait. */
        PAUSED
    }

    /** Returns what the game is doing. A tick that anything runs while it is editing starts it too. */
    State state();

    /** Starts the game, or lets it go on. */
    void play();

    /** Holds the game, if it has been started. */
    void pause();

    /** Runs one tick, and pauses. A tick that throws is logged and taken back. */
    void step();

    /** Drops the recording, and returns exactly to the edited scene. */
    void stop();

    /**
     * Goes to the state before a tick, and pauses.
     *
     * @throws dev.basalt.app.BasaltException if the tick is not from {@link #firstTick} to {@link #lastTick}
     */
    void seek(long tick);

    /** Drops the ticks after the present one. */
    void branch();

    /** Returns the tick that runs next. It is the world's own count unless the game has loaded a save. */
    long tick();

    /** Returns the earliest tick that is still held. */
    long firstTick();

    /** Returns the tick at which the recording ends. */
    long lastTick();

    /** Returns the ticks at which the world was edited, or changed from outside. */
    long[] editedTicks();

    /** Returns how many bytes the recording holds. */
    long bytes();

    /**
     * Sets how many bytes the recording may hold; 256 MiB at first. Beyond that it keeps fewer snapshots, so that a
     * seek runs more ticks, and then forgets its oldest ticks. It always keeps one snapshot.
     */
    void limitBytes(long bytes);
}
