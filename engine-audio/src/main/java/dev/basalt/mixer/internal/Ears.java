package dev.basalt.mixer.internal;

import dev.basalt.audio.ListenerView;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.transform.WorldTransformView;
import org.joml.Vector3f;

/** Where the listener is in this frame. */
final class Ears {
    /** A camera has no record of its speed, and its steps from frame to frame are uneven. */
    private static final float SMOOTHING_SECONDS = 0.1f;

    final Motion motion = new Motion();
    final Vector3f right = new Vector3f(1, 0, 0);
    final Vector3f up = new Vector3f(0, 1, 0);
    final Vector3f back = new Vector3f(0, 0, 1);
    final Vector3f velocity = new Vector3f();
    long entity = Entities.NONE;
    int muffledBy = -1;

    void follow(World world, Moment moment) {
        long best = Entities.NONE;
        int priority = 0;
        muffledBy = -1;
        Query<WorldTransformView> places = world.query(WorldTransformView.class);
        for (ListenerView listener : world.query(ListenerView.class)) {
            if (!places.contains(listener.entity())) continue;
            if (best == Entities.NONE || beats(listener.entity(), listener.priority(), best, priority)) {
                best = listener.entity();
                priority = listener.priority();
                muffledBy = listener.muffledBy();
            }
        }
        ActiveCamera camera = world.resource(ActiveCamera.class);
        long chosen = best == Entities.NONE ? camera.entity() : best;
        if (chosen != entity) motion.forget();
        entity = chosen;
        if (places.contains(entity)) {
            WorldTransformView place = places.get(entity);
            motion.follow(place, moment);
            face(place.getInterpolatedZAxis(moment.alpha, back), place.getInterpolatedYAxis(moment.alpha, up));
        } else {
            motion.moveTo(camera.position(), moment.dt);
            face(back.set(camera.forward()).negate(), up.set(camera.up()));
        }
        velocity.lerp(motion.velocity, Entities.isLocal(entity) ? Math.min(1, moment.dt / SMOOTHING_SECONDS) : 1);
    }

    /** Makes the axes a rotation, so that a scaled or mirrored listener hears as any other does. */
    private void face(Vector3f zAxis, Vector3f yAxis) {
        yAxis.cross(zAxis.normalize(), right).normalize();
        if (!right.isFinite()) {
            right.set(1, 0, 0);
            back.set(0, 0, 1);
        }
        back.cross(right, up);
    }

    private static boolean beats(long entity, int priority, long other, int otherPriority) {
        if (priority != otherPriority) return priority > otherPriority;
        return Entities.isLocal(entity) == Entities.isLocal(other) ? entity < other : Entities.isLocal(entity);
    }
}
