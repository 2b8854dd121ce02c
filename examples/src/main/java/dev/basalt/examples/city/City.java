package dev.basalt.examples.city;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.asset.AssetManager;
import dev.basalt.camera.Camera;
import dev.basalt.camera.FlyControls;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Sky;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.transform.Transform;

/**
 * A city of 1,000,000 meshes, each an ordinary entity. Fly with W, A, S, D, Q, E and the right mouse button. O switches
 * occlusion culling, L levels of detail, and V the view mode.
 */
public final class City implements Game {
    static final int BLOCKS_A_SIDE = 100;

    @Override
    public GameInfo info() {
        return new GameInfo("Basalt", "City", "1");
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        Kit kit = new Kit(world.resource(AssetManager.class));
        Rng rng = world.resource(Rng.class);
        for (int row = 0; row < BLOCKS_A_SIDE; row++) {
            for (int column = 0; column < BLOCKS_A_SIDE; column++) {
                // Two streets cross at the origin.
                float x = (column + 0.5f - BLOCKS_A_SIDE / 2f) * Block.PITCH;
                float z = (row + 0.5f - BLOCKS_A_SIDE / 2f) * Block.PITCH;
                boolean traffic = Math.max(Math.abs(x), Math.abs(z)) < Traffic.REACH;
                new Block(world, kit, rng, x, z).spawn(stature(x, z), traffic);
            }
        }
        app.add(Stage.UPDATE, new Traffic());
        app.add(Stage.FRAME_UPDATE, new Dashboard());

        world.resource(Environment.class)
                .sky(Sky.at(15.8f).rotation(0.35f))
                .fog(Fog.haze(0.0006f).lying(0, 300));
        world.resource(GraphicsSettings.class)
                .set(Feature.OCCLUSION_CULLING, true)
                .set(Feature.LEVELS_OF_DETAIL, true)
                .detailTolerance(2)
                .shadowDistance(500)
                .exposure(1.3f);
        world.spawn(
                new FlyControls(30),
                Camera.perspective(Maths.radians(55)).range(0.5f, 10_000),
                Transform.at(3, 62, 470).lookingAt(50, 32, 200));
    }

    /** A downtown every 1.6 km each way, one of them at the origin. */
    private static float stature(float x, float z) {
        float wave = (1 + Maths.cos(x / 260)) * (1 + Maths.cos(z / 260)) / 4;
        return 0.15f + 0.85f * wave * wave;
    }

    public static void main(String[] args) {
        Engine.run(new City(), args);
    }
}
