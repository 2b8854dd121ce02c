package dev.basalt.examples.playground;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.asset.Color;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.OrbitControls;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;

/** 1,240 boxes in 15 layers, to knock down. The benchmark times the same scene. */
public final class Pyramid implements Game {
    public static final int LAYERS = 15;
    /** Of a box, in metres. */
    public static final float SIZE = 2;

    private static final float DROP = 0.5f;
    private static final Color FOOT = Color.srgb(0xb5482a);
    private static final Color PEAK = Color.srgb(0xffd970);

    @Override
    public void setup(App app) {
        spawnGround(app.world());
        Hand.install(app, 2, 75, Pyramid::spawnBoxes);
        app.world().spawn(OrbitControls.around(0, 12, 0, 58).angles(0.55f, -0.2f));
        app.autoplay(Hand.scripted(new Vector3f(30, 24, 48), new Vector3f(0, 21, 0), 4));
    }

    public static void spawnGround(World world) {
        world.spawn(
                Transform.at(0, -1, 0).scaled(2000, 2, 2000),
                Mesh.of(Meshes.CUBE).tint(Color.srgb(0xb9ab8c)),
                Collider.box(2000, 2, 2000));
    }

    /** Spawns the layers, each a little above the last, and returns the top box. */
    public static long spawnBoxes(World world) {
        Collider box = Collider.box(SIZE, SIZE, SIZE);
        Rng shades = new Rng(1);
        long last = Entities.NONE;
        for (int layer = 0; layer < LAYERS; layer++) {
            int side = LAYERS - layer;
            Color color = FOOT.lerp(PEAK, Maths.pow(layer / (LAYERS - 1f), 1.5f));
            for (int i = 0; i < side * side; i++) {
                int column = i % side, row = i / side;
                float x = SIZE * (column - (side - 1) / 2f), z = SIZE * (row - (side - 1) / 2f);
                // Drawn a little small, so that the seams show.
                Transform place =
                        Transform.at(x, SIZE / 2 + layer * (SIZE + DROP), z).scaled(0.97f * SIZE, SIZE, 0.97f * SIZE);
                last = world.spawn(
                        place, Body.dynamic(), box, Mesh.of(Meshes.CUBE).tint(color.times(shades.range(0.75f, 1.1f))));
            }
        }
        return last;
    }

    public static void main(String[] args) {
        Engine.run(new Pyramid(), args);
    }
}
