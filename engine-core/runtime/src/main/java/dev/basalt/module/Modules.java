package dev.basalt.module;

import dev.basalt.app.Game;
import dev.basalt.ecs.Service;
import dev.basalt.module.internal.JarGame;
import java.nio.file.Path;
import java.util.List;

/**
 * The game and its add-ons, in the order in which they loaded: a service. An add-on's code runs with all of the game's
 * rights.
 */
@Service
public interface Modules {
    /**
     * One module.
     *
     * @param id what other modules call it
     * @param version its release
     * @param description what its manifest says that it is, if anything
     */
    record Info(String id, String version, String description) {}

    /** Returns the game, and then the add-ons, each after those that it needs. */
    List<Info> loaded();

    /**
     * Returns the game that one of some jars holds, with the others as its add-ons, for {@code Engine.run}. A bad set of
     * modules is refused when the game is run.
     *
     * @param places jars, and folders of jars
     */
    static Game game(Path... places) {
        return new JarGame(List.of(places));
    }
}
