package dev.basalt.physics.internal.control;

import dev.basalt.app.App;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.Vehicle;
import dev.basalt.physics.Wheel;
import dev.basalt.physics.internal.query.Colliders;

/** Adds characters and vehicles to an app. */
public final class Controllers {
    private Controllers() {}

    /** Call it before adding the step, which must see what they ask of bodies. */
    public static void install(App app, Colliders colliders) {
        World world = app.world();
        world.beforeInsert(CharacterController.class, Limits::check);
        world.beforeInsert(Vehicle.class, Limits::check);
        world.beforeInsert(Wheel.class, Limits::check);
        app.add(Stage.PHYSICS, new MoveCharacters(colliders));
        app.add(Stage.PHYSICS, new DriveVehicles(colliders));
    }
}
