package dev.basalt.gameplay;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Stage;
import dev.basalt.input.Bindings;

/** Adds the systems of this package. Every app that has this module on its class path starts it. */
public final class GameplayPlugin implements Plugin {
    /** Creates the plugin. */
    public GameplayPlugin() {}

    @Override
    public void start(App app) {
        Bindings bindings = app.world().resource(Bindings.class);
        app.world().onAdd(PlayerController.class, unused -> bindings.declare(PlayerActions.class));
        app.add(Stage.UPDATE, new Steering());
        app.add(Stage.LATE_UPDATE, new Eyes());
        app.add(Stage.FRAME_UPDATE, new Following());
    }
}
