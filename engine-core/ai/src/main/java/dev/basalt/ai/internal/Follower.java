package dev.basalt.ai.internal;

import dev.basalt.ai.NavAgent.Order;
import dev.basalt.ai.NavAgent.Progress;
import dev.basalt.ecs.Entities;
import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Objects;

/** Turns an agent's order into the velocity that it would take if it were alone. One thread uses it at a time. */
final class Follower {
    /** In metres: near enough to a point to have got there. */
    private static final float NEAR = 0.03f;
    /** In metres: how far an agent at rest may be pushed, or its target stray, before it sets off again. */
    private static final float SLACK = 0.3f;
    /** In metres: a wall further along its line than this needs no new route yet, since a crowd may well push it back. */
    private static final float AHEAD = 3;
    /** Far from a corner, an agent checks its way in one tick of this many. */
    private static final int CHECK_PERIOD = 8;

    private static final int FLIGHT_DIRECTIONS = 16, FLIGHT_PERIOD = 16;

    private final Planner planner = new Planner();
    private final FloatArrayList path = new FloatArrayList();
    private final Spot end = new Spot();
    private final Spot probe = new Spot();

    /** Finds the agent on its mesh, moves it on along its route, and notes whether it needs another. */
    void track(Walker w, long tick) {
        Polygons mesh = w.mesh;
        if (mesh == null || !mesh.locate(w.x, w.y, w.z, Polygons.REACH, w.spot)) {
            w.spot.polygon = Polygons.NONE;
            w.progress = Progress.OFF_MESH;
            w.count = 0;
            return;
        }
        long turn = tick + Entities.index(w.entity);
        if (w.progress == Progress.OFF_MESH || w.progress == Progress.IDLE) w.progress = Progress.MOVING;
        switch (w.order) {
            case STOP, STEER -> {
                w.count = 0;
                w.progress = w.order == Order.STOP ? Progress.IDLE : Progress.MOVING;
            }
            case FLEE -> flee(w, mesh, turn);
            default -> approach(w, mesh, turn);
        }
    }

    private void approach(Walker w, Polygons mesh, long turn) {
        float strayed = w.goal.distance(w.aim), far = w.spot.distance(w.aim.x, w.aim.z);
        boolean stale = w.count == 0 || w.plannedOn != mesh.id || w.waited > 0;
        if (w.isResting() && !stale && strayed < SLACK) {
            if (w.distanceTo(w.count - 1) <= w.restGap + SLACK + (w.restGap > w.within + NEAR ? 2 * w.radius : 0)) {
                return;
            }
            w.progress = Progress.MOVING;
        }
        if (w.count > 0) stale |= !advance(w, mesh, turn);
        // The farther off a goal is, the less its small moves matter. Near the end they all do.
        boolean lastLeg = w.next >= w.count - 1 && w.end == Route.End.GOAL;
        stale |= strayed > (lastLeg ? 0 : Math.max(SLACK, far / 8));
        if (stale && !goStraight(w, mesh)) w.needsPlan = true;
    }

    /** Skips the corners that the agent can see past, and returns whether the route still serves. */
    private boolean advance(Walker w, Polygons mesh, long turn) {
        boolean due = turn % CHECK_PERIOD == 0;
        int before = w.next;
        while (w.next + 1 < w.count && (due || w.distanceTo(w.next) < w.speed / 4 + w.radius)) {
            float near = w.distanceTo(w.next);
            if (near > NEAR && !isOpen(w, mesh, w.next + 1, near < AHEAD ? near + AHEAD : Float.MAX_VALUE)) break;
            w.next++;
        }
        if (w.end == Route.End.MORE && w.next == w.count - 1) return false;
        // One who has been pushed off its line needs a new route. Going back to the last corner would set it against
        // the
        // stream that pushed it, and such agents knot a whole crowd.
        return !due || w.next != before || isOpen(w, mesh, w.next, AHEAD);
    }

    /** Returns whether the straight line to a corner is clear, or else meets its first wall beyond a distance. */
    private boolean isOpen(Walker w, Polygons mesh, int corner, float enough) {
        float x = w.corners[3 * corner], z = w.corners[3 * corner + 2];
        if (mesh.isClear(w.spot, x, w.corners[3 * corner + 1], z, probe)) return true;
        // A line that ends over or under the corner has met no wall, but is of no use.
        return probe.distance(x, z) > 0 && probe.distance(w.spot.x, w.spot.z) > enough;
    }

    /** Takes a straight line to the goal if there is one, which needs no search. */
    private boolean goStraight(Walker w, Polygons mesh) {
        if (!mesh.locate(w.aim.x, w.aim.y, w.aim.z, mesh.margin, end)
                || !mesh.isClear(w.spot, end.x, end.y, end.z, probe)) return false;
        headFor(w, mesh, end);
        return true;
    }

    private static void headFor(Walker w, Polygons mesh, Spot place) {
        w.corners[0] = place.x;
        w.corners[1] = place.y;
        w.corners[2] = place.z;
        adopt(w, mesh, 1, Route.End.GOAL);
    }

    void plan(Walker w) {
        Polygons mesh = Objects.requireNonNull(w.mesh);
        boolean reaches = planner.plan(mesh, w.spot, w.aim.x, w.aim.y, w.aim.z, w.within, path);
        int all = path.size() / 3 - 1, kept = Math.min(all, Route.MAX_CORNERS);
        path.getElements(3, w.corners, 0, 3 * kept);
        adopt(w, mesh, kept, kept < all ? Route.End.MORE : reaches ? Route.End.GOAL : Route.End.NEAREST);
    }

    private static void adopt(Walker w, Polygons mesh, int count, Route.End end) {
        boolean same = w.goal.distance(w.aim) < NEAR && w.end == end && end == Route.End.GOAL && count == 1;
        // A mesh that was baked again must not stir those who rest at their goal.
        if (!same || w.distanceTo(0) > w.restGap + SLACK + 2 * w.radius) w.progress = Progress.MOVING;
        w.goal.set(w.aim);
        w.count = count;
        w.next = 0;
        w.end = end;
        w.plannedOn = mesh.id;
        w.replanned = true;
        w.needsPlan = false;
    }

    /** Runs in the straight line that ends farthest from the threat. */
    private void flee(Walker w, Polygons mesh, long turn) {
        float apart = w.spot.distance(w.aim.x, w.aim.z);
        if (apart >= w.within + (w.progress == Progress.ARRIVED ? 0 : SLACK)) {
            w.progress = Progress.ARRIVED;
            w.count = 0;
            return;
        }
        if (w.count == 1 && w.goal.distance(w.aim) < SLACK && turn % FLIGHT_PERIOD != 0 && w.distanceTo(0) > NEAR) {
            return;
        }
        float awayX = apart > 0 ? (w.spot.x - w.aim.x) / apart : 1,
                awayZ = apart > 0 ? (w.spot.z - w.aim.z) / apart : 0;
        float run = w.within + 1, best = 0;
        end.set(w.spot);
        for (int i = 0; i < FLIGHT_DIRECTIONS; i++) {
            float angle = i * Maths.TAU / FLIGHT_DIRECTIONS, cos = Maths.cos(angle), sin = Maths.sin(angle);
            mesh.walk(
                    probe.set(w.spot),
                    w.spot.x + run * (awayX * cos - awayZ * sin),
                    w.spot.z + run * (awayZ * cos + awayX * sin),
                    null);
            // A run that starts towards the threat must gain that much more.
            float gain = probe.distance(w.aim.x, w.aim.z) - apart + run * Math.min(0, cos);
            if (gain > best + NEAR) {
                best = gain;
                end.set(probe);
            }
        }
        end.y = mesh.height(end.polygon, end.x, end.z);
        headFor(w, mesh, end);
        // No mesh has this id, so a later order does not take the flight for its own route.
        w.plannedOn = ~mesh.id;
        w.progress = best > 0 ? Progress.MOVING : Progress.UNREACHABLE;
    }

    /** Sets the velocity that it would settle on if it were alone. */
    void steer(Walker w, float dt) {
        float x = 0, z = 0;
        if (w.order == Order.STEER && w.isOnMesh()) {
            float scale = Math.min(1, w.speed / Math.max(1e-6f, Maths.length(w.aim.x, w.aim.z)));
            x = w.aim.x * scale;
            z = w.aim.z * scale;
        } else if (w.progress == Progress.MOVING && w.count > 0) {
            float distance = w.distanceTo(w.next), left = remaining(w, distance);
            if (left <= NEAR && w.next == w.count - 1 && !w.needsPlan && w.order != Order.FLEE) {
                rest(w);
            } else if (distance > 1e-4f) {
                // The speed from which it can just stop, in whole ticks.
                float change = w.acceleration * dt, room = Math.max(0, left);
                float speed = Math.min(
                        w.speed,
                        Math.min(Maths.sqrt(change * change / 4 + 2 * w.acceleration * room) - change / 2, room / dt));
                x = (w.corners[3 * w.next] - w.spot.x) / distance * speed;
                z = (w.corners[3 * w.next + 2] - w.spot.z) / distance * speed;
            }
        }
        w.aloneX = x;
        w.aloneZ = z;
    }

    /** Returns how far it may go before it has to stand. */
    private static float remaining(Walker w, float toCorner) {
        float[] c = w.corners;
        if (w.next < w.count - 1) {
            int at = 3 * w.next;
            return w.next < w.count - 2
                    ? Float.MAX_VALUE / 1e14f
                    : toCorner + Maths.length(c[at + 3] - c[at], c[at + 5] - c[at + 2]) + 2 * NEAR;
        }
        if (w.end != Route.End.GOAL || w.order == Order.FLEE) return toCorner;
        return Math.min(toCorner, Math.max(0, w.spot.distance(w.goal.x, w.goal.z) - w.within));
    }

    static void rest(Walker w) {
        w.progress = w.end == Route.End.NEAREST ? Progress.UNREACHABLE : Progress.ARRIVED;
        w.restGap = w.distanceTo(w.count - 1);
    }
}
