package dev.basalt.ai.internal;

import dev.basalt.ai.NavAgent.Order;
import dev.basalt.ai.NavAgent.Progress;
import dev.basalt.ai.NavAgentMut;
import dev.basalt.math.Maths;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One agent's columns, copied for a tick so that any thread can work on it. It keeps nothing from tick to tick. */
final class Walker {
    long entity;

    @Nullable
    Polygons mesh;

    float radius, speed, acceleration, within;
    Order order = Order.STOP;
    Progress progress = Progress.IDLE;
    /** Where its feet are. */
    float x, y, z;
    /** The nearest place on the mesh, and after avoidance the place at the end of the tick. */
    final Spot spot = new Spot();
    /** Its destination, the position of its target, or the velocity to steer at. */
    final Vector3f aim = new Vector3f();

    /** In the last tick; if it were alone; with manners and within its acceleration; and in this tick. */
    float velocityX, velocityZ, aloneX, aloneZ, wantedX, wantedZ, nextX, nextZ;

    final Vector3f goal = new Vector3f();
    final float[] corners = new float[3 * Route.MAX_CORNERS];
    int count, next, waited;
    Route.End end = Route.End.GOAL;
    long plannedOn;
    float restGap, stuck;
    boolean replanned, needsPlan, crowdedOut;

    boolean isOnMesh() {
        return mesh != null && spot.polygon != Polygons.NONE;
    }

    boolean isResting() {
        return progress == Progress.ARRIVED || progress == Progress.UNREACHABLE;
    }

    float distanceTo(int corner) {
        return spot.distance(corners[3 * corner], corners[3 * corner + 2]);
    }

    /** Sets the wanted velocity as near to this one as its acceleration allows. */
    void want(float x, float z, float dt) {
        float changeX = x - velocityX, changeZ = z - velocityZ, change = Maths.length(changeX, changeZ);
        boolean reached = change <= acceleration * dt;
        wantedX = reached ? x : velocityX + changeX * acceleration * dt / change;
        wantedZ = reached ? z : velocityZ + changeZ * acceleration * dt / change;
    }

    void read(NavAgentMut agent, RouteMut route, Vector3f scratch) {
        entity = agent.entity();
        radius = agent.radius();
        speed = agent.speed();
        acceleration = agent.acceleration();
        within = agent.distance();
        order = agent.order();
        progress = agent.progress();
        velocityX = agent.velocityX();
        velocityZ = agent.velocityZ();
        route.getGoal(goal);
        count = Maths.clamp(route.count(), 0, Route.MAX_CORNERS);
        next = Maths.clamp(route.next(), 0, Math.max(0, count - 1));
        for (int i = Math.max(0, next - 1); i < count; i++) {
            Route.corner(route, i, scratch);
            corners[3 * i] = scratch.x;
            corners[3 * i + 1] = scratch.y;
            corners[3 * i + 2] = scratch.z;
        }
        end = route.end();
        plannedOn = route.mesh();
        waited = route.waited();
        restGap = route.restGap();
        stuck = route.stuck();
        replanned = false;
        needsPlan = false;
        crowdedOut = false;
    }

    void write(NavAgentMut agent, RouteMut route) {
        agent.order(order);
        agent.progress(progress);
        agent.velocity(nextX, 0, nextZ);
        route.count(count);
        route.next(next);
        route.waited(needsPlan ? waited + 1 : 0);
        route.restGap(restGap);
        route.stuck(stuck);
        if (!replanned) return;
        route.goal(goal);
        route.end(end);
        route.mesh(plannedOn);
        for (int i = 0; i < count; i++) {
            Route.corner(route, i, corners[3 * i] - goal.x, corners[3 * i + 1] - goal.y, corners[3 * i + 2] - goal.z);
        }
    }
}
