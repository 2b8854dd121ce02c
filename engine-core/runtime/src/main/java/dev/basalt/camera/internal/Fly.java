package dev.basalt.camera.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.CameraActions;
import dev.basalt.camera.FlyControlsMut;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.With;
import dev.basalt.input.Actions;
import dev.basalt.input.Devices;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.transform.TransformMut;
import dev.basalt.window.Window;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Flies the active camera, if it has fly controls, and holds the cursor for it. */
final class Fly {
    /** Just short of vertical, where yaw has no meaning. */
    static final float MAX_PITCH = Maths.radians(89.5f);

    private static final float BOOST = 4;
    private static final float MIN_SPEED = 1e-3f;
    private static final float MAX_SPEED = 1e5f;

    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f step = new Vector3f();
    private boolean locked;
    private boolean capturing;

    @Run
    void fly(
            Query<FlyControlsMut> flyers,
            @With(Local.class) Query<TransformMut> transforms,
            @Read ActiveCamera active,
            @Read Devices devices,
            FrameTime time,
            Window window) {
        long camera = active.entity();
        if (!flyers.contains(camera) || !transforms.contains(camera)) {
            locked = false;
            capture(window, false);
            return;
        }
        FlyControlsMut controls = flyers.get(camera);
        TransformMut transform = transforms.get(camera);
        Actions actions = devices.of(controls.seat());

        if (actions.pressed(CameraActions.LOCK_CURSOR)) locked = !locked;
        if (actions.pressed(CameraActions.FREE_CURSOR) || !window.focused()) locked = false;
        capture(window, actions.held(CameraActions.LOOK) || locked);
        look(actions, transform, window.cursorCaptured() ? 1 : 0);

        float speed = controls.speed() * Maths.pow(2, actions.axis(CameraActions.FLY_SPEED));
        controls.speed(Maths.clamp(speed, MIN_SPEED, MAX_SPEED));
        move(actions, transform, controls.speed() * (actions.held(CameraActions.FLY_BOOST) ? BOOST : 1) * time.dt());
    }

    /** Touches the window only on a change, so that a game which captures the cursor itself keeps it. */
    private void capture(Window window, boolean wanted) {
        if (wanted != capturing) window.cursorCaptured(wanted);
        capturing = wanted;
    }

    private void look(Actions actions, TransformMut transform, float mouse) {
        float right = actions.axis(CameraActions.TURN_X) + mouse * actions.axis(CameraActions.LOOK_X);
        float up = actions.axis(CameraActions.TURN_Y) + mouse * actions.axis(CameraActions.LOOK_Y);
        transform.getRotation(rotation);
        if (right == 0 && up == 0) return;
        float pitch = Maths.clamp(Rotations.pitch(rotation) + up, -MAX_PITCH, MAX_PITCH);
        transform.rotation(Rotations.yawPitchRoll(Rotations.yaw(rotation) - right, pitch, 0, rotation));
    }

    private void move(Actions actions, TransformMut transform, float distance) {
        rotation.transform(
                step.set(actions.axis(CameraActions.FLY_RIGHT), 0, -actions.axis(CameraActions.FLY_FORWARD)));
        step.y += actions.axis(CameraActions.FLY_UP);
        step.mul(distance / Math.max(1, step.length())); // Diagonals are no faster.
        transform.translate(step.x, step.y, step.z);
    }
}
