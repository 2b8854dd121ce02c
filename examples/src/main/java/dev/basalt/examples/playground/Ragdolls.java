package dev.basalt.examples.playground;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.asset.Color;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.OrbitControls;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.math.Rotations;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** 100 jointed figures that fall into piles, to drag about and bowl over. The benchmark times the same scene. */
public final class Ragdolls implements Game {
    private static final int PILES = 5;
    private static final int PER_PILE = 20;

    @Override
    public void setup(App app) {
        Hand.install(app, 0.3f, 25, spawnFloor(app.world()));
        app.world().spawn(OrbitControls.around(0, 0.5f, 0.3f, 8.5f).angles(0.25f, -0.45f));
        app.autoplay(Hand.scripted(new Vector3f(2, 4, 8), new Vector3f(0, 1.2f, 0), 2));
    }

    /** Spawns the ground and a stepped block, and returns what spawns the figures above them. */
    public static Consumer<World> spawnFloor(World world) {
        block(world, -1, 400, 2, 0x8d99a6);
        block(world, 0.15f, 2.8f, 0.3f, 0xd9d4c7);
        block(world, 0.45f, 1.8f, 0.3f, 0xe9e5da);
        Ragdoll figure = new Ragdoll(world);
        return unused -> spawnFigures(figure);
    }

    private static void block(World world, float y, float width, float height, int color) {
        world.spawn(
                Transform.at(0, y, 0).scaled(width, height, width),
                Mesh.of(Meshes.CUBE).tint(Color.srgb(color)),
                Collider.box(width, height, width));
    }

    private static void spawnFigures(Ragdoll figure) {
        Rng random = new Rng(7);
        for (int pile = 0; pile < PILES; pile++) {
            float around = Maths.TAU * (pile + 0.5f) / (PILES - 1), out = pile == 0 ? 0 : 3.6f;
            for (int i = 0; i < PER_PILE; i++) {
                Quaternionf lying = Rotations.yawPitchRoll(
                        random.range(0, Maths.TAU),
                        (random.chance(0.5f) ? 1 : -1) * random.range(1.4f, 1.57f),
                        0,
                        new Quaternionf());
                Vector3f feet = new Vector3f(0, -1, 0)
                        .rotate(lying)
                        .add(out * Maths.cos(around), 1.2f + 0.55f * i, out * Maths.sin(around));
                figure.spawn(new Transform(feet, lying, new Vector3f(1)), Color.hsv(random.nextFloat(), 0.72f, 0.95f));
            }
        }
    }

    public static void main(String[] args) {
        Engine.run(new Ragdolls(), args);
    }
}
