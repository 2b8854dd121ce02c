package dev.basalt.spi;

/**
 * A plugin that outlives a game's code and keeps something of it: callbacks, schemas or snapshots. Plugins that a game
 * adds need none of this, since a reload stops them and the new set-up adds them again. All calls come between ticks.
 */
public interface Reloadable {
    /** Called before each set-up of a watched game, the first too, to note what is there that the game did not add. */
    default void beforeSetup() {}

    /** Called first, while the world is still whole. To throw is to refuse the reload. */
    default void beforeReload(Reload reload) {}

    /**
     * Drops all that is old, ahead of a set-up. {@code app.classLoader()} is the new one by now. If the new code fails,
     * this is called again before the code that ran before is set up.
     */
    default void forget(Reload reload) {}

    /** Called last, once the world is back, whichever code now runs. */
    default void afterReload(Reload reload) {}
}
