package dev.basalt.examples.terrain;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.asset.AssetManager;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.effects.Water;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Sky;
import dev.basalt.math.Rng;
import dev.basalt.terrain.CellAnchor;
import dev.basalt.terrain.Cells;
import dev.basalt.transform.OriginAnchor;
import dev.basalt.transform.Transform;

/** A glider over endless mountains. Steer with A and D, climb and dive with S and W, and hold Shift to go faster. */
public final class Flight implements Game {
    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "Terrain", "1");
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        AssetManager assets = world.resource(AssetManager.class);
        Landscape land = new Landscape(world.resource(Rng.class).seed() + 3);
        app.add(land.terrain(assets));
        world.resource(Cells.class).stream("terrain.forest", Forest.CELL, 700, new Forest(land, assets));
        app.add(Stage.UPDATE, new Piloting());

        world.spawn(
                new Glider(0.35f, 0, 0),
                Transform.at(560, Math.max(0, land.heights().at(560, -300)) + Piloting.CRUISING_HEIGHT, -300),
                Mesh.of(assets.add("terrain/glider", Piloting.glider())),
                new CellAnchor(),
                new OriginAnchor());
        world.spawn(new Piloting.Chaser(), Camera.perspective().range(1, 6000));
        world.spawn(
                new Piloting.Sea(),
                new Transform().scaled(8000),
                new Water().waves(0.25f, 14).foam(0.4f));
        world.resource(Environment.class)
                .sky(Sky.at(15.5f).rotation(0.7f).clouds(0.35f))
                .fog(Fog.haze(0.0005f).lying(0, 400));
        world.resource(GraphicsSettings.class).shadowDistance(1500);
    }

    public static void main(String[] args) {
        Engine.run(new Flight(), args);
    }
}
