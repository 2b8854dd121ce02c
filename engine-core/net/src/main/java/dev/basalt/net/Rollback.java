package dev.basalt.net;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import dev.basalt.net.internal.rollback.RollbackPlugin;

/**
 * Rollback matches for two to eight players: a local resource, which {@link #enable} adds. Every machine runs the whole
 * game, and only inputs travel. A late input is guessed, and when the guess was wrong the world is restored and its
 * ticks run again. Systems need not know: they read {@code input.of(seat)}, and receive {@link PlayerJoined} and {@link
 * PlayerLeft}.
 */
@Resource(local = true)
public interface Rollback {
    /** The most players in a match. */
    int MAX_PLAYERS = 8;

    /** Is told of each tick that no rollback can undo any more. */
    @FunctionalInterface
    interface ConfirmedListener {
        /** Takes {@link World#tick} and {@link World#hash} as they were after the tick. The world may be further on. */
        void confirmed(long tick, long hash);
    }

    /**
     * Makes a game playable as a match, by {@code --host} and {@code --join} or through its {@link Network}. Call it
     * during set-up. A match begins from the state that set-up leaves, as soon as every seat is taken.
     */
    static Rollback enable(App app) {
        RollbackPlugin plugin = new RollbackPlugin(app);
        app.add(plugin);
        return plugin;
    }

    /**
     * Sets the number of seats, from 2 to {@link #MAX_PLAYERS}; it is 2 at first. Every machine must have the same.
     *
     * @throws IllegalStateException during a session
     */
    Rollback players(int most);

    /**
     * Lets the players who join send these {@link dev.basalt.input.TickCommand}s. They can send no other, whereas the
     * host can send any.
     *
     * @throws IllegalStateException during a session
     */
    Rollback accept(Class<?>... commands);

    /**
     * Sets by how many ticks this player's input is held back, from 0 to 30; it is 2 at first. More makes rollbacks
     * shorter and the controls less direct. Each player has their own, and it may change during a match.
     */
    Rollback inputDelay(int ticks);

    /**
     * Sets how many ticks the next match may run on guesses before it waits, from 0, which is lockstep, to 60; it is 12
     * at first. One frame may have to run so many again, and as many snapshots are kept.
     */
    Rollback maxPrediction(int ticks);

    /** Sets how many seats are taken when there is no match, as for players who share a screen; it is 1 at first. */
    Rollback offlinePlayers(int players);

    /**
     * On a host, begins the match with those who have joined so far.
     *
     * @throws IllegalStateException if this is no host, or nobody has joined
     */
    void begin();

    /**
     * From now on, follows each tick that runs offline by going back so many ticks and running them again. If they give
     * another result, a {@link BasaltException} names the tick and what differs. {@code --sync-test} goes back 8 ticks,
     * and 0 ends the test. It acts on the ticks of {@link App#advance} and of the engine's own loop.
     */
    Rollback syncTest(int ticks);

    /** Calls a listener for each tick of a match, once and in order, when every player's input for it has arrived. */
    Rollback onConfirmed(ConfirmedListener listener);

    /** Returns how many of the world's ticks are final, which outside a match is all of them. */
    long confirmedTick();

    /** Returns how many of the world's ticks rest on guesses. */
    int predictedTicks();

    /** Returns how many ticks have been run again in this match, or in the last one. */
    long resimulatedTicks();
}
