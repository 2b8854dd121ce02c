package dev.basalt.gameplay;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.input.Bindings;

/** Adds the systems of this package. Every app that has this module on its class path starts it. */
class GameplayPlugin implements Plugin {
    /** {@code ServiceLoader} needs a public class. Nested here, it is not part of the API. */
    public static final class Provider extends GameplayPlugin {}

    @Override
    public void start(App app) {
        Bindings bindings = app.world().resource(Bindings.class);
        app.world().onAdd(PlayerController.class, unused -> bindings.declare(PlayerActions.class));
        app.add(Stage.UPDATE, new Steering());
        app.add(Stage.LATE_UPDATE, new Eyes());
        app.add(Stage.FRAME_UPDATE, new Following());
        addInteraction(app, bindings);
        addBreaking(app);
    }

    private static void addInteraction(App app, Bindings bindings) {
        World world = app.world();
        world.onAdd(Interactor.class, unused -> bindings.declare(PlayerActions.INTERACT));
        world.setResource(new Prompts(world));
        Interacting interacting = new Interacting(world);
        app.add(Stage.UPDATE, "Interact", unused -> interacting.run()).runIf(unused -> interacting.isNeeded());
    }

    private static void addBreaking(App app) {
        World world = app.world();
        Breaking breaking = new Breaking(world);
        world.beforeInsert(Breakable.class, (entity, breakable) -> breaking.check(breakable));
        // Debris may also come from a save or another machine, with no prop before it.
        Query<DebrisView> debris = world.query(DebrisView.class);
        app.add(Stage.FRAME_UPDATE, "CutCube", unused -> breaking.cutCube())
                .runIf(unused -> !breaking.isCubeCut() && debris.first() != Entities.NONE);
        app.add(Stage.LATE_UPDATE, new Breaking.Impacts());
        app.add(Stage.LATE_UPDATE, "Break", unused -> breaking.run()).runIf(unused -> breaking.hasWork());
        app.add(Stage.TRANSFORMS, "RemoveBroken", unused -> breaking.despawn())
                .runIf(unused -> breaking.hasLeftovers());
    }
}
