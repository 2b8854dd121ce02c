package dev.basalt.examples.lantern;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.examples.lantern.menu.Menus;

/** A small platformer: carry a light up to the beacon that has gone out. */
public final class Lantern implements Game {
    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Lantern", "1");
    }

    @Override
    public void setup(App app) {
        Adventure.setup(app);
        Menus.install(app);
    }

    public static void main(String[] args) {
        Engine.run(new Lantern(), args);
    }
}
