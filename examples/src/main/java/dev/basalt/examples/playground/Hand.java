package dev.basalt.examples.playground;

import dev.basalt.app.App;
import dev.basalt.asset.Color;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.CameraActions;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.outdoors.Daylight;
import dev.basalt.graphics.DebugLines;
import dev.basalt.graphics.Mesh;
import dev.basalt.input.Actions;
import dev.basalt.input.Bindings;
import dev.basalt.input.Button;
import dev.basalt.input.Input;
import dev.basalt.input.InputSource;
import dev.basalt.input.Key;
import dev.basalt.input.MouseAxis;
import dev.basalt.input.MouseButton;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Joint;
import dev.basalt.physics.JointMut;
import dev.basalt.physics.JointView;
import dev.basalt.physics.Physics;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.slf4j.LoggerFactory;

/** Grabs what is under the cursor with a spring, and throws balls at it. */
final class Hand {
    static final Button GRAB = Button.of("grab", MouseButton.LEFT);
    static final Button THROW = Button.of("throw", Key.SPACE, Key.F);
    static final Button RESET = Button.of("reset", Key.R);

    private static final int BALL_TICKS = 480;

    /** What the hand holds. */
    @Resource("playground.grip")
    static final class Grip {
        long joint;
        float distance;
    }

    @Component("playground.ball")
    record Ball(int ticksLeft) {}

    private final float ballRadius;
    private final float ballSpeed;
    private final Consumer<World> scene;

    private Hand(float ballRadius, float ballSpeed, Consumer<World> scene) {
        this.ballRadius = ballRadius;
        this.ballSpeed = ballSpeed;
        this.scene = scene;
    }

    /** Adds the hand and the daylight, and spawns the scene's bodies, as a reset does again. */
    static void install(App app, float ballRadius, float ballSpeed, Consumer<World> scene) {
        World world = app.world();
        world.setResource(new Grip());
        app.add(Stage.UPDATE, new Hand(ballRadius, ballSpeed, scene));
        app.add(Stage.FRAME_UPDATE, new Tether());
        // The left button grabs here, so the right one orbits and only the middle one pans.
        world.resource(Bindings.class)
                .declare(GRAB, THROW, RESET)
                .rebind(0, CameraActions.ORBIT_X, MouseAxis.X.times(0.006f).whileHeld(MouseButton.RIGHT))
                .rebind(0, CameraActions.ORBIT_Y, MouseAxis.Y.times(0.006f).whileHeld(MouseButton.RIGHT))
                .rebind(0, CameraActions.PAN_X, MouseAxis.X.times(-0.0014f).whileHeld(MouseButton.MIDDLE))
                .rebind(0, CameraActions.PAN_Y, MouseAxis.Y.times(-0.0014f).whileHeld(MouseButton.MIDDLE));
        Daylight.install(world, 0.004f / ballRadius);

        scene.accept(world);
        LoggerFactory.getLogger(Hand.class)
                .info("Left button: grab and fling. Space: throw a ball. Right button: orbit. Wheel: zoom. R: reset.");
    }

    /** Returns a player who looks from an eye at points around a target, and takes turns to throw and to drag. */
    static InputSource scripted(Vector3fc eye, Vector3fc target, float spread) {
        Ray ray = new Ray();
        return (world, input) -> {
            long round = world.tick() / 120, phase = world.tick() % 120;
            float x = target.x() + spread * Maths.sin(2.4f * round);
            float y = target.y() + (phase < 60 ? 0 : spread * (phase - 60) / 50);
            ray.set(eye.x(), eye.y(), eye.z(), x - eye.x(), y - eye.y(), target.z() - eye.z());
            input.of(0).pointer(ray).hold(THROW, phase == 1).hold(GRAB, phase >= 60 && phase < 115);
        };
    }

    @Run
    void play(World world, @Scratch Ray ray, @Scratch Hit hit, @Scratch Vector3f point) {
        Actions pad = world.resource(Input.class).of(0);
        Grip grip = world.resource(Grip.class);
        if (pad.pressed(RESET)) {
            for (long body : world.query(BodyView.class).entities()) world.despawn(body);
            scene.accept(world);
        }
        if (!pad.held(GRAB)) world.despawn(grip.joint);
        if (!pad.pointer(ray)) return;
        if (pad.pressed(THROW)) throwBall(world, ray);
        if (pad.pressed(GRAB)
                && world.resource(Physics.class).raycast(ray, 1000, hit)
                && world.has(hit.entity(), Body.class)) {
            grip.joint = world.spawn(Joint.spring(Entities.NONE, hit.entity(), hit.point(), hit.point(), 7, 1));
            grip.distance = hit.distance();
        }
        if (!world.isAlive(grip.joint)) return;
        ray.at(grip.distance, point);
        // The ground would lose a fight with the spring.
        world.query(JointMut.class).get(grip.joint).frameAPosition(point.x, Math.max(point.y, ballRadius / 2), point.z);
    }

    private void throwBall(World world, Ray ray) {
        Vector3f velocity = ray.direction().mul(ballSpeed, new Vector3f());
        world.spawn(
                Transform.at(ray.at(4 * ballRadius, new Vector3f())).scaled(2 * ballRadius),
                Mesh.of(Meshes.SPHERE).tint(Color.srgb(0x30343c)),
                Body.dynamic().velocity(velocity.x, velocity.y, velocity.z),
                Collider.sphere(ballRadius).density(4000).restitution(0.2f),
                new Ball(BALL_TICKS));
    }

    @Each
    void expire(BallMut ball, Commands commands) {
        ball.ticksLeft(ball.ticksLeft() - 1);
        if (ball.ticksLeft() == 0) commands.despawn(ball.entity());
    }

    /** Draws the spring. */
    static final class Tether {
        @Run
        void draw(@Read Grip grip, Query<JointView> joints, Query<TransformView> transforms, DebugLines lines) {
            if (!joints.contains(grip.joint)
                    || !transforms.contains(joints.get(grip.joint).b())) return;
            JointView joint = joints.get(grip.joint);
            TransformView held = transforms.get(joint.b());
            lines.line(
                    joint.frameAPosition(),
                    joint.frameBPosition().rotate(held.rotation()).add(held.position()),
                    Color.WHITE);
            lines.sphere(joint.frameAPosition(), grip.distance / 200, Color.WHITE);
        }
    }
}
