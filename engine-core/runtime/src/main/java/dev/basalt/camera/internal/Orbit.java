package dev.basalt.camera.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.CameraActions;
import dev.basalt.camera.CameraMut;
import dev.basalt.camera.OrbitControlsMut;
import dev.basalt.camera.Projection;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Scratch;
import dev.basalt.input.Actions;
import dev.basalt.input.Devices;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.WorldTransformView;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Places every orbiting camera, and lets the player steer the active one. */
final class Orbit {
    @Each
    void orbit(
            long entity,
            OrbitControlsMut orbit,
            CameraMut camera,
            TransformMut transform,
            Query<WorldTransformView> places,
            @Read ActiveCamera active,
            @Read Devices devices,
            FrameTime time,
            @Scratch Quaternionf rotation,
            @Scratch Vector3f offset,
            @Scratch Vector3f anchor,
            @Scratch Matrix4x3f place) {
        if (orbit.followed() == Entities.NONE) {
            anchor.zero();
        } else if (places.contains(orbit.followed())) {
            places.get(orbit.followed()).getInterpolated(time.alpha(), place).getTranslation(anchor);
        } else {
            // It is despawned or disabled. Where it was last seen follows from where the camera was put.
            transform
                    .getForward(anchor)
                    .mul(orbit.distance())
                    .add(transform.getPosition(offset))
                    .sub(orbit.getTarget(offset));
        }
        if (entity == active.entity()) {
            Actions actions = devices.of(orbit.seat());
            turn(orbit, actions);
            zoom(orbit, camera, actions);
            pan(orbit, camera, actions, transform.getRotation(rotation), offset);
        }
        orbit.yaw(Maths.wrapAngle(orbit.yaw() + orbit.spin() * time.dt()));

        Rotations.yawPitchRoll(orbit.yaw(), orbit.pitch(), 0, rotation).transform(offset.set(0, 0, orbit.distance()));
        transform.position(
                offset.add(orbit.targetX(), orbit.targetY(), orbit.targetZ()).add(anchor));
        transform.rotation(rotation);
    }

    private static void turn(OrbitControlsMut orbit, Actions actions) {
        float right = actions.axis(CameraActions.ORBIT_X) + actions.axis(CameraActions.TURN_X);
        float up = actions.axis(CameraActions.ORBIT_Y) + actions.axis(CameraActions.TURN_Y);
        if (right == 0 && up == 0) return;
        orbit.yaw(orbit.yaw() - right);
        orbit.pitch(Maths.clamp(orbit.pitch() + up, -Fly.MAX_PITCH, Fly.MAX_PITCH));
        orbit.spin(0);
    }

    private static void zoom(OrbitControlsMut orbit, CameraMut camera, Actions actions) {
        float halvings = actions.axis(CameraActions.ZOOM);
        if (halvings == 0) return;
        float distance =
                Maths.clamp(orbit.distance() * Maths.pow(2, -halvings), orbit.minDistance(), orbit.maxDistance());
        // Moving closer does nothing for an orthographic camera, so its view shrinks in step.
        if (camera.projection() == Projection.ORTHOGRAPHIC) {
            camera.height(camera.height() * distance / orbit.distance());
        }
        orbit.distance(distance);
    }

    private static void pan(
            OrbitControlsMut orbit, CameraMut camera, Actions actions, Quaternionf rotation, Vector3f step) {
        float viewHeight = camera.projection() == Projection.ORTHOGRAPHIC
                ? camera.height()
                : 2 * orbit.distance() * Maths.tan(camera.fieldOfView() / 2);
        step.set(actions.axis(CameraActions.PAN_X), actions.axis(CameraActions.PAN_Y), 0)
                .mul(viewHeight);
        orbit.target(rotation.transform(step).add(orbit.targetX(), orbit.targetY(), orbit.targetZ()));
    }
}
