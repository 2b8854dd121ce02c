package dev.basalt.app;

/** A game: what {@link Engine#run} runs. */
@FunctionalInterface
public interface Game {
    /** Adds the game's plugins, systems, resources and first entities. The engine's own plugins have started. */
    void setup(App app);

    /**
     * Returns the game's identity. Override it before players save anything, since the default is taken from the name
     * of the class.
     */
    default GameInfo info() {
        String name = getClass().getSimpleName();
        return new GameInfo("Basalt", name.isEmpty() || getClass().isSynthetic() ? "Game" : name, "0");
    }
}
