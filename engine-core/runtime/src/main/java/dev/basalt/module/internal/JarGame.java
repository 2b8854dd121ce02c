package dev.basalt.module.internal;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import java.nio.file.Path;
import java.util.List;

/** Stands for a game that is in a jar. The app opens the jars itself, along with those of its options. */
public record JarGame(List<Path> places) implements Game {
    @Override
    public GameInfo info() {
        try (LoadedGame loaded = LoadedGame.gameAlone(places)) {
            return loaded.info();
        }
    }

    @Override
    public void setup(App app) {
        throw new IllegalStateException("Give the result of Modules.game to Engine.run or App.start itself");
    }
}
