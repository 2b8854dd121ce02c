package dev.basalt.examples.sandbox;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.graphics.Mesh;
import dev.basalt.input.Actions;
import dev.basalt.input.Button;
import dev.basalt.input.Input;
import dev.basalt.input.InputSource;
import dev.basalt.input.Key;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.ImpactSound;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Crates to knock over and balls to throw at them. */
final class Toys {
    static final Button THROW = Button.of("throw", Key.SPACE, Key.F);
    static final Button RESET = Button.of("reset", Key.R);

    private static final List<Float> BALL_HUES = List.of(0.03f, 0.12f, 0.57f);
    private static final float CRATE = 0.66f;
    private static final Vector3fc STACK = new Vector3f(5.5f, 0, 0.2f);

    /** Something loose. It goes when it falls in the lake, or when its ticks run out. */
    @Component("sandbox.toy")
    record Toy(int ticksLeft) {}

    private final Mesh crate;
    private final Mesh ball;

    Toys(Mason mason) {
        crate = Mesh.of(
                mason.shape("crate box", new MeshBuilder().textureSize(CRATE).roundedBox(CRATE, CRATE, CRATE, 0.012f)),
                mason.add("crate", mason.surfaces.crate().build()));
        ball = Mesh.of(
                Meshes.SPHERE,
                mason.add("rubber", Material.builder().roughness(0.4f).build()));
    }

    /** A player who throws a ball at the crates every two seconds. */
    static InputSource scripted() {
        Ray ray = new Ray();
        return (world, input) -> {
            float aim = 0.25f * Maths.sin((float) world.tick());
            ray.set(1, 1.6f, 7, STACK.x() - 1 + aim, 0.1f, STACK.z() - 7);
            input.of(0).pointer(ray).hold(THROW, world.tick() % 120 == 60);
        };
    }

    void setOut(World world) {
        for (int layer = 0; layer < 3; layer++) {
            for (int i = 0; i < 3 - layer; i++) {
                float along = (i + layer / 2f - 1) * (CRATE + 0.08f);
                Transform place = Transform.at(
                                STACK.x() + 0.8f * along, (layer + 0.5f) * (CRATE + 0.01f), STACK.z() + 0.6f * along)
                        .rotated(0, 1, 0, -0.64f + 0.14f * Maths.sin(5 * i + 2 * layer));
                world.spawn(
                        place,
                        crate,
                        Collider.box(CRATE, CRATE, CRATE),
                        Body.dynamic().mass(12),
                        ImpactSound.of(Assets.Sounds.KNOCK),
                        new Toy(Integer.MAX_VALUE));
            }
        }
        for (int i = 0; i < 3; i++) {
            Transform place = Transform.at(3.1f + 0.62f * i, 0.7f + 0.5f * i, 2.6f + 0.35f * (i % 2));
            spawnBall(world, place, new Vector3f(), BALL_HUES.get(i), Integer.MAX_VALUE);
        }
    }

    @Run
    void play(World world, @Scratch Ray ray) {
        Actions pad = world.resource(Input.class).of(0);
        if (pad.pressed(RESET)) {
            for (long toy : world.query(ToyView.class).entities()) world.despawn(toy);
            setOut(world);
        }
        if (pad.pressed(THROW) && pad.pointer(ray)) {
            float hue = world.resource(Rng.class).nextFloat();
            spawnBall(
                    world,
                    Transform.at(ray.at(1, new Vector3f())),
                    ray.direction().mul(16, new Vector3f()),
                    hue,
                    1200);
        }
    }

    @Each
    void expire(ToyMut toy, TransformView place, Commands commands) {
        toy.ticksLeft(toy.ticksLeft() - 1);
        if (toy.ticksLeft() <= 0 || place.positionY() < -6) commands.despawn(toy.entity());
    }

    private void spawnBall(World world, Transform place, Vector3fc velocity, float hue, int ticks) {
        world.spawn(
                place.scaled(0.36f),
                ball.tint(Color.hsv(hue, 0.72f, 0.8f)),
                Collider.sphere(0.18f).restitution(0.6f),
                ImpactSound.of(Assets.Sounds.BOUNCE),
                Body.dynamic().mass(6).damping(0.05f, 0.8f).velocity(velocity.x(), velocity.y(), velocity.z()),
                new Toy(ticks));
    }
}
