package dev.basalt.examples.swarm;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.camera.OrbitControls;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.Sun;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;

/**
 * 50,000 birds, each with its wings as a child entity, stream along a knot. Every tick some die and as many hatch.
 * Drag to look around, and scroll to fly in.
 */
public final class Swarm implements Game {
    static final int BIRDS = 50_000;

    private static final Sky.Gradient SKY =
            Sky.gradient(Color.srgb(0x0d1230), Color.srgb(0x3c3560), Color.srgb(0x12142a));

    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Swarm", "1");
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        Hatchery hatchery = Hatchery.of(world.resource(AssetManager.class));
        app.add(Stage.UPDATE, hatchery);
        app.add(Stage.UPDATE, new Flight()).after(Hatchery.class);

        // The first birds are of every age, so that they do not all die at once.
        long[] birds = world.spawnBatch(BIRDS, hatchery.bird());
        Query<BirdMut> ages = world.query(BirdMut.class);
        for (int i = 0; i < birds.length; i++) {
            ages.get(birds[i]).age(i % Bird.LIFE_TICKS);
            world.spawn(hatchery.wings(), new Parent(birds[i]));
        }

        world.resource(Environment.class).sky(SKY).fog(Fog.between(SKY.horizon(), 60, 330));
        world.spawn(
                new Sun().color(Color.srgb(0xfff0dc)), Transform.at(-3, 5, 4).lookingAt(0, 0, 0));
        world.spawn(OrbitControls.around(0, -5, 0, 82).angles(0.4f, -0.6f).spin(0.04f));
    }

    public static void main(String[] args) {
        Engine.run(new Swarm(), args);
    }
}
