package dev.basalt.examples.outdoors;

import dev.basalt.app.App;
import dev.basalt.app.Time;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.input.Axis;
import dev.basalt.input.Binding;
import dev.basalt.input.Bindings;
import dev.basalt.input.Button;
import dev.basalt.input.Devices;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.Input;
import dev.basalt.input.Key;
import dev.basalt.input.MouseAxis;
import dev.basalt.input.MouseButton;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.math.Rotations;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.PhysicsDebug;
import dev.basalt.physics.QueryFilter;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * A camera that looks at an entity from behind, and comes closer where a wall would hide it.
 *
 * @param swing how fast it swings round behind the target, per second
 * @param reach how far away it is now
 */
@Component("outdoors.chase-camera")
public record ChaseCamera(@EntityRef long target, float yaw, float pitch, float distance, float swing, float reach) {
    /** Colliders in this layer block the camera. It is the default layer. */
    public static final int SCENERY = 1;
    /** The layer for things that move. */
    public static final int PROPS = 2;

    static final Axis TURN = Axis.of(
            "look.x",
            Binding.pair(Key.Q, Key.E).perSecond(2.5f),
            MouseAxis.X.times(0.005f).whileHeld(MouseButton.RIGHT),
            GamepadAxis.RIGHT_X.perSecond(3));
    static final Axis TILT =
            Axis.of("look.y", MouseAxis.Y.times(0.005f).whileHeld(MouseButton.RIGHT), GamepadAxis.RIGHT_Y.perSecond(2));
    static final Button DEBUG = Button.local("physics.debug", Key.F1);

    /** Spawns the camera, and lets F1 show what physics sees. */
    public static long spawn(App app, long target, float yaw, float pitch, float distance, float swing) {
        app.world().resource(Bindings.class).declare(ChaseCamera.class);
        app.add(Stage.LATE_UPDATE, new Chase());
        app.add(Stage.FRAME_UPDATE, new ToggleDebug());
        return app.world()
                .spawn(
                        new Transform(),
                        Camera.perspective(0.9f),
                        new ChaseCamera(target, yaw, pitch, distance, swing, distance));
    }

    static final class Chase {
        private static final Shape LENS = Shape.sphere(0.25f);
        private static final QueryFilter WALLS = QueryFilter.SOLID.mask(SCENERY);

        @Each
        void chase(
                long entity,
                ChaseCameraMut camera,
                Query<TransformMut> places,
                Physics physics,
                Input input,
                Time time,
                @Scratch Quaternionf turn,
                @Scratch Vector3f at,
                @Scratch Vector3f back,
                @Scratch Ray ray,
                @Scratch Hit hit) {
            TransformMut target = places.get(camera.target());
            float behind = Rotations.yaw(target.getRotation(turn));
            target.getPosition(at).add(0, 1, 0);
            camera.yaw(Maths.lerpAngle(camera.yaw(), behind, camera.swing() * time.dt())
                    - input.of(0).axis(TURN));
            camera.pitch(Maths.clamp(camera.pitch() + input.of(0).axis(TILT), -1.4f, 0.3f));
            Rotations.yawPitchRoll(camera.yaw(), camera.pitch(), 0, turn).transform(back.set(0, 0, 1));
            physics.cast(LENS, turn, ray.set(at.x, at.y, at.z, back.x, back.y, back.z), camera.distance(), WALLS, hit);
            camera.reach(Math.min(Math.max(hit.distance(), 0.8f), camera.reach() + 8 * time.dt()));
            TransformMut place = places.get(entity);
            if (time.tick() <= 1) place.snap();
            place.position(ray.at(camera.reach(), at));
            place.rotation(turn);
        }
    }

    static final class ToggleDebug {
        @Run
        void toggle(@Read Devices devices, PhysicsDebug debug) {
            if (devices.of(0).pressed(DEBUG)) debug.toggle();
        }
    }
}
