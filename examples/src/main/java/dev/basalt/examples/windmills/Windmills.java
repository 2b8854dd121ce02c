package dev.basalt.examples.windmills;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.Time;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Framing;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.graphics.Mesh;
import dev.basalt.model.Model;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;

/** Spawns one model file three times, and turns a named node of each. */
public final class Windmills implements Game {
    @Component("windmills.sails")
    record Sails(float radiansPerSecond) {}

    static final class Wind {
        @Each
        void turn(SailsView sails, TransformMut transform, Time time) {
            transform.rotate(0, 0, 1, sails.radiansPerSecond() * time.dt());
        }
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        app.add(Stage.UPDATE, new Wind());
        for (int i = 0; i < 3; i++) {
            long mill = world.spawn(
                    Transform.at(8 * i - 8, 0, 3 - 4 * i),
                    Model.of(Assets.WINDMILL).variant(i));
            world.insert(Model.node(world, mill, "Sails"), new Sails(0.6f + 0.25f * i));
        }

        // Assets made in code are registered under a path, and are then used like any other.
        AssetManager assets = world.resource(AssetManager.class);
        var crops =
                assets.add("crops", TextureData.of(4, 512, (x, y) -> Color.srgb(y / 4 % 2 == 0 ? 0x7fa650 : 0x8db35b)));
        world.spawn(new Transform().scaled(400), Mesh.of(Meshes.PLANE, assets.add("field", Material.of(crops))));
        world.spawn(Framing.sphere(-1, 4, 0, 7)
                .angles(0.2f, -0.08f)
                .fit(Camera.perspective(0.6f), 16f / 9)
                .orbit());
    }

    public static void main(String[] args) {
        Engine.run(new Windmills(), args);
    }
}
