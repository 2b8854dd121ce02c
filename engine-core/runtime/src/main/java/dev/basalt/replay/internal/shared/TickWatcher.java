package dev.basalt.replay.internal.shared;

/** Sees the state between ticks: before any plugin has begun a tick, and after all have finished it. */
public interface TickWatcher {
    /** What the world's {@link dev.basalt.replay.Replays} also is. */
    interface Host {
        /** Takes the one watcher. */
        void watch(TickWatcher watcher);

        /** Says whether ticks are being run again, whose saves and loads must then leave the player's slots alone. */
        void repeating(boolean again);
    }

    /** Called before each tick. */
    void beforeTick();

    /** Called after each tick that did not fail. */
    void afterTick();
}
