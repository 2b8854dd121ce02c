package dev.basalt.examples.arena.looks;

import dev.basalt.app.App;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Stage;
import dev.basalt.examples.Assets;

/** Adds the systems that show the game. They read the rules' components, and change none of them. */
public final class Looks {
    private Looks() {}

    public static void install(App app) {
        AssetManager assets = app.world().resource(AssetManager.class);
        assets.prefetch(Assets.Arena.HERO, Assets.Arena.SENTINEL, Assets.Arena.BRUTE);
        app.add(Stage.LATE_UPDATE, new Figures(app.world()));
        app.add(Stage.LATE_UPDATE, new Effects(new Palette(assets)));
        app.add(Stage.LATE_UPDATE, new Crockery(app));
    }
}
