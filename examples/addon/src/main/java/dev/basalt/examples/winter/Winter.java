package dev.basalt.examples.winter;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.asset.Color;
import dev.basalt.asset.Meshes;
import dev.basalt.console.Console;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Stage;
import dev.basalt.graphics.Mesh;
import dev.basalt.input.TickCommand;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;

/** Adds hail, which {@code hail 200} in the console sets off. The jar's own {@code puddles.glsl} brings the frost. */
public final class Winter implements Plugin {
    private static final int STONES_EACH_TICK = 2;
    private static final int TICKS_TO_MELT = 600;

    /** Asks for more stones. */
    @TickCommand
    @Event("winter.hail")
    record Hail(int stones) {
        Hail {
            if (stones < 1 || stones > 2000) throw new IllegalArgumentException("ask for 1 to 2000 stones");
        }

        Hail() {
            this(100);
        }
    }

    /** What has yet to fall. */
    @Resource("winter.cloud")
    static final class Cloud {
        int stones;
        float stoneSize = 0.14f;
    }

    /** A hailstone, until it melts. */
    @Component("winter.stone")
    record Stone(int ticksLeft) {}

    /** Creates the add-on, as the engine does for the class that the manifest names. */
    public Winter() {}

    @Override
    public void start(App app) {
        Cloud cloud = new Cloud();
        app.world().setResource(cloud);
        app.add(Stage.UPDATE, this);
        Console console = app.world().resource(Console.class);
        console.simulatedCommand("hail", "drops hailstones on the terrace", Hail.class);
        console.simulatedVariable(
                "hail.size",
                "the width of a stone, from 0.05 to 1 m",
                Float.class,
                () -> cloud.stoneSize,
                size -> cloud.stoneSize = Math.max(0.05f, Math.min(1, size)));
    }

    @Each
    void gather(Hail hail, Cloud cloud) {
        cloud.stones += hail.stones();
    }

    @Run
    void fall(Cloud cloud, Rng rng, Commands commands) {
        for (int i = 0; i < STONES_EACH_TICK && cloud.stones > 0; i++, cloud.stones--) {
            commands.spawn(
                    Transform.at(12 * rng.nextFloat() - 5, 7, 8 * rng.nextFloat() - 4)
                            .scaled(cloud.stoneSize),
                    Mesh.of(Meshes.SPHERE).tint(Color.srgb(0xeaf4ff)),
                    Collider.sphere(cloud.stoneSize / 2).restitution(0.45f),
                    Body.dynamic().damping(0.1f, 2).velocity(0.5f, -6, 0),
                    new Stone(TICKS_TO_MELT));
        }
    }

    @Each
    void melt(StoneMut stone, Commands commands) {
        stone.ticksLeft(stone.ticksLeft() - 1);
        if (stone.ticksLeft() == 0) commands.despawn(stone.entity());
    }
}
