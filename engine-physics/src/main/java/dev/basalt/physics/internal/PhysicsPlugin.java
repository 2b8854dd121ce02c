package dev.basalt.physics.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.physics.PhysicsDebug;
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.physics.internal.control.DriveVehicles;
import dev.basalt.physics.internal.control.MoveCharacters;
import dev.basalt.physics.internal.debug.DrawPhysics;
import dev.basalt.physics.internal.query.SceneQueries;
import dev.basalt.physics.internal.query.SoundOcclusion;

/** Adds physics to every app that has this module on its class path. */
public final class PhysicsPlugin implements Plugin {
    @Override
    public void start(App app) {
        World world = app.world();
        Simulation simulation = new Simulation(world::emit);
        Gliding gliding = new Gliding(world, simulation);
        StepPhysics step = new StepPhysics(world, simulation, gliding);
        world.setResource(new PhysicsSettings());
        world.setResource(simulation);
        world.setResource(step);
        new Admission(world).install();
        step.installHooks(world);
        world.onOriginMove(new OriginMoves(world, simulation.scene));
        world.setResource(new SceneQueries(simulation));
        world.setResource(new SoundOcclusion(simulation));
        world.setResource(new PhysicsDebug());
        // These come before the step, which must see what they ask of bodies.
        app.add(Stage.PHYSICS, gliding);
        app.add(Stage.PHYSICS, new MoveCharacters(simulation));
        app.add(Stage.PHYSICS, new DriveVehicles(simulation));
        app.add(Stage.PHYSICS, step);
        app.add(Stage.LATE_UPDATE, new SoundImpacts());
        app.add(Stage.TRANSFORMS, gliding.new LateJumps());
        app.add(Stage.UI, new DrawPhysics());
    }
}
