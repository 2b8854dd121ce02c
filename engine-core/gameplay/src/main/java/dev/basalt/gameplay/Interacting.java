package dev.basalt.gameplay;

import dev.basalt.app.Time;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.input.Actions;
import dev.basalt.input.Input;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.joml.Vector3f;

/** Picks what each player is prompted to use, and uses it. */
final class Interacting {
    /** A rival must score this much better to take the prompt, so that it does not flicker between two. */
    private static final float LOYALTY = 0.1f;
    /** In metres: nearer than this, as seen from above, a thing is underfoot and in no direction. */
    private static final float UNDERFOOT = 0.5f;

    private final World world;
    private final Query<InteractorMut> users;
    private final Query<InteractorView> present;
    private final Query<WorldTransformView> things;
    private final Query<Interactable> settings;
    private final Query<WorldTransformView> places;
    private final Query<PlayerControllerView> controllers;
    private final Query<ParentView> parents;
    private final LongArrayList used = new LongArrayList();
    private final Vector3f position = new Vector3f(),
            eye = new Vector3f(),
            gaze = new Vector3f(),
            point = new Vector3f();
    private final Ray ray = new Ray();
    private final Hit hit = new Hit();
    private QueryFilter filter = QueryFilter.SOLID;

    Interacting(World world) {
        this.world = world;
        users = world.query(InteractorMut.class).with(WorldTransform.class).without(Local.class);
        present = world.query(InteractorView.class);
        things = world.query(WorldTransformView.class).with(Interactable.class).without(Local.class);
        settings = world.query(Interactable.class).readOnly();
        places = world.query(WorldTransformView.class);
        controllers = world.query(PlayerControllerView.class);
        parents = world.query(ParentView.class);
    }

    boolean isNeeded() {
        return present.first() != Entities.NONE;
    }

    void run() {
        used.clear();
        for (InteractorMut user : users) {
            long target = choose(user);
            float before = target == user.target() ? user.progress() : 0;
            user.target(target);
            user.progress(0);
            Actions pad = world.resource(Input.class).of(user.seat());
            // A hold begins with a press, so a button that stays down does not go on to use the next thing.
            boolean working = pad.pressed(PlayerActions.INTERACT) || (before > 0 && pad.held(PlayerActions.INTERACT));
            if (target == Entities.NONE || !working) continue;
            float step = world.resource(Time.class).dt() / settings.get(target).hold;
            if (before + step < 1 - Math.min(step / 2, 0.01f)) {
                user.progress(before + step);
            } else if (!used.contains(target)) {
                used.add(target);
                world.emit(new Interacted(user.entity(), target));
            }
        }
    }

    private long choose(InteractorMut user) {
        WorldTransformView place = places.get(user.entity());
        place.getPosition(position);
        if (controllers.contains(user.entity())) {
            controllers.get(user.entity()).getAim(position, ray);
            eye.set(ray.origin());
            gaze.set(ray.direction());
        } else {
            eye.set(position);
            place.getZAxis(gaze).normalize(-1);
        }
        long best = Entities.NONE;
        float bestScore = Float.MAX_VALUE, leastCosine = Maths.cos(user.fieldOfView() / 2);
        for (WorldTransformView thing : things) {
            Interactable interactable = settings.get(thing.entity());
            float distance =
                    thing.getPosition(point).add(0, interactable.height, 0).distance(position);
            if (!interactable.available || !(distance <= interactable.range) || thing.entity() == user.entity()) {
                continue;
            }
            float x = point.x - position.x, z = point.z - position.z, apart = Maths.length(x, z);
            if (apart > UNDERFOOT
                    && leastCosine > -1
                    && x * gaze.x + z * gaze.z < leastCosine * apart * Maths.length(gaze.x, gaze.z)) continue;
            float fromEye = point.distance(eye), ahead = gaze.dot(point.x - eye.x, point.y - eye.y, point.z - eye.z);
            // A radian off the gaze counts as much as two metres.
            float score = distance / 2 + (fromEye > 0 ? Maths.acos(Maths.clamp(ahead / fromEye, -1, 1)) : 0);
            if (thing.entity() == user.target()) score -= LOYALTY;
            if (score < bestScore && canReach(user, thing.entity(), fromEye)) {
                best = thing.entity();
                bestScore = score;
            }
        }
        return best;
    }

    private boolean canReach(InteractorMut user, long thing, float distance) {
        if (distance < 0.05f) return true;
        if (filter.mask() != user.blockedBy() || filter.ignored() != user.entity()) {
            filter = new QueryFilter(user.blockedBy(), user.entity(), false);
        }
        ray.set(eye.x, eye.y, eye.z, point.x - eye.x, point.y - eye.y, point.z - eye.z);
        // A little short, so that a switch is not hidden by the wall that it is on.
        if (!world.resource(Physics.class).raycast(ray, distance - 0.03f, filter, hit)) return true;
        long at = hit.entity();
        while (at != thing && parents.contains(at)) at = parents.get(at).id();
        return at == thing;
    }
}
