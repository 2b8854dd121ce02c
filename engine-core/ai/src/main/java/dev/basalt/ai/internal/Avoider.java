package dev.basalt.ai.internal;

import dev.basalt.ai.NavAgent.Order;
import dev.basalt.ai.NavAgent.Progress;
import dev.basalt.ecs.Entities;
import dev.basalt.math.Maths;

/**
 * Picks each agent's velocity by optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha): each
 * neighbour rules out a half-plane of velocities, and the two share the dodge. It reads only what its neighbours did in
 * the last tick, so the order in which agents are taken does not matter. One thread uses it at a time.
 */
final class Avoider {
    /** In metres: how far beyond touching it looks for others. */
    static final float LOOK = 2;

    private static final int NEIGHBOURS = 10;
    /** In seconds: how far ahead it avoids others, and walls, and how soon it undoes an overlap. */
    private static final float HORIZON = 0.8f, WALL_HORIZON = 0.05f, PARTING = 0.1f;
    /** In metres: agents that differ by more in height are on different floors. */
    private static final float STOREY = 1.5f;
    /** One who is against the crowd at its goal stops when it gets nearer at less than this share of its speed. */
    private static final float HEADWAY = 0.4f;

    private static final float GOLDEN_ANGLE = 2.4f;

    private static final float TOUCH = 0.25f;

    private final HalfPlanes limits = new HalfPlanes();
    private final PointGrid.Found found = new PointGrid.Found();
    private final int[] nearest = new int[NEIGHBOURS];
    private final float[] squared = new float[NEIGHBOURS];

    void avoid(int index, Walker[] all, PointGrid grid, float widest, float dt) {
        Walker w = all[index];
        w.nextX = 0;
        w.nextZ = 0;
        Polygons mesh = w.mesh;
        if (mesh == null || !w.isOnMesh()) return;
        int count = findNeighbours(index, all, grid, w.radius + widest + LOOK);
        Manners.veer(w, all, nearest, count, dt);
        limits.clear();
        if (count > 0) addWalls(w, mesh, dt);
        limits.markFirm();
        boolean atCrowd = false;
        for (int i = 0; i < count; i++) {
            Walker other = all[nearest[i]];
            if (squared[i] > 0) {
                addNeighbour(w, other, dt);
                atCrowd |= isAtCrowd(w, other, squared[i]);
            } else if (w.radius + other.radius > 0) {
                // No direction is away from one at the same point, so each takes its own.
                float angle = Entities.index(w.entity) % 4096 * GOLDEN_ANGLE;
                w.wantedX = w.speed * Maths.cos(angle);
                w.wantedZ = w.speed * Maths.sin(angle);
            }
        }
        limits.solve(w.wantedX, w.wantedZ, w.speed);
        if (count > 0 && w.progress == Progress.MOVING) keepRight(w);
        if (atCrowd) {
            float toX = w.goal.x - w.x, toZ = w.goal.z - w.z;
            w.crowdedOut = limits.x * toX + limits.z * toZ < HEADWAY * w.speed * Maths.length(toX, toZ);
        }
        if (limits.x == 0 && limits.z == 0) return;
        float fromX = w.spot.x, fromZ = w.spot.z, byX = limits.x * dt, byZ = limits.z * dt;
        mesh.slide(w.spot, byX, byZ);
        // Far from the origin a difference of positions is too coarse to serve as the velocity, unless it has to.
        boolean free = w.spot.x == fromX + byX && w.spot.z == fromZ + byZ;
        w.nextX = free ? limits.x : (w.spot.x - fromX) / dt;
        w.nextZ = free ? limits.z : (w.spot.z - fromZ) / dt;
    }

    /** A hindered agent bears right, the more the more it is hindered. Otherwise those who meet head on would all stand. */
    private void keepRight(Walker w) {
        float wanted = w.wantedX * w.wantedX + w.wantedZ * w.wantedZ;
        if (wanted == 0) return;
        float lost = Math.min(1, 1 - (limits.x * w.wantedX + limits.z * w.wantedZ) / wanted);
        boolean passingLeft = w.wantedX * limits.z - w.wantedZ * limits.x < -0.05f * wanted;
        if (lost < 0.01f || passingLeft) return;
        float ahead = 1 - lost * lost;
        limits.solve(ahead * w.wantedX - lost * w.wantedZ, ahead * w.wantedZ + lost * w.wantedX, w.speed);
    }

    private int findNeighbours(int index, Walker[] all, PointGrid grid, float range) {
        Walker w = all[index];
        grid.find(w.x, w.z, range, found);
        int count = 0;
        for (int i = 0; i < found.count; i++) {
            int other = found.points[i];
            float apart = found.squared[i];
            if (other == index
                    || (count == NEIGHBOURS && apart >= squared[count - 1])
                    || Math.abs(all[other].y - w.y) > STOREY) continue;
            int at = count < NEIGHBOURS ? count++ : count - 1;
            for (; at > 0 && squared[at - 1] > apart; at--) {
                squared[at] = squared[at - 1];
                nearest[at] = nearest[at - 1];
            }
            squared[at] = apart;
            nearest[at] = other;
        }
        return count;
    }

    /** Keeps it from dodging into a wall, where it would not move as its neighbours expect. */
    private void addWalls(Walker w, Polygons mesh, float dt) {
        float horizon = Math.max(WALL_HORIZON, dt);
        for (int side = mesh.firstSide[w.spot.polygon]; side < mesh.firstSide[w.spot.polygon + 1]; side++) {
            if (mesh.across[side] != Polygons.NONE || limits.count() == HalfPlanes.CAPACITY - NEIGHBOURS) continue;
            int at = side * Polygons.SIDE;
            float room = Math.max(0, -mesh.beyond(at, w.spot.x, w.spot.z));
            if (room >= w.speed * horizon) continue;
            // A wall that it is about to pass the end of does not hold it back.
            float along = mesh.along(at, w.spot.x + w.wantedX * dt, w.spot.z + w.wantedZ * dt);
            if (along > 0 && along < mesh.sides[at + Polygons.LENGTH]) {
                limits.add(-mesh.sides[at + Polygons.OUT_X], -mesh.sides[at + Polygons.OUT_Z], -room / horizon);
            }
        }
    }

    /**
     * The relative velocities that collide within the horizon form a cone with a round tip. The limit is that shape's
     * tangent at its point nearest to the present relative velocity.
     */
    private void addNeighbour(Walker w, Walker other, float dt) {
        float px = other.x - w.x,
                pz = other.z - w.z,
                vx = w.velocityX - other.velocityX,
                vz = w.velocityZ - other.velocityZ;
        float reach = Manners.room(w, other), apart = px * px + pz * pz;
        float nx, nz, lack;
        if (apart <= reach * reach) {
            float distance = Maths.sqrt(apart);
            nx = -px / distance;
            nz = -pz / distance;
            lack = (reach - distance) / Math.max(PARTING, dt) - (vx * nx + vz * nz);
        } else {
            float fromTipX = vx - px / HORIZON, fromTipZ = vz - pz / HORIZON;
            float fromTip = fromTipX * fromTipX + fromTipZ * fromTipZ, ahead = fromTipX * px + fromTipZ * pz;
            if (ahead < 0 && ahead * ahead > reach * reach * fromTip) {
                float length = Maths.sqrt(fromTip);
                nx = fromTipX / length;
                nz = fromTipZ / length;
                lack = reach / HORIZON - length;
            } else {
                float leg = Maths.sqrt(apart - reach * reach) * (px * vz - pz * vx >= 0 ? 1 : -1);
                nx = (-pz * leg - px * reach) / apart;
                nz = (px * leg - pz * reach) / apart;
                lack = -(vx * nx + vz * nz);
            }
        }
        float share = other.mesh == null || other.speed == 0 ? 1 : 0.5f;
        limits.add(nx, nz, w.velocityX * nx + w.velocityZ * nz + share * lack);
    }

    /** Returns whether it has come up against one who has taken its goal, or has stopped on the way there for the same reason. */
    private static boolean isAtCrowd(Walker w, Walker other, float apart) {
        float reach = w.radius + other.radius;
        if (w.progress != Progress.MOVING
                || w.count == 0
                || w.next < w.count - 1
                || w.needsPlan
                || w.order == Order.FLEE
                || apart > (reach + TOUCH) * (reach + TOUCH)) {
            return false;
        }
        float mine = Maths.length(w.x - w.goal.x, w.z - w.goal.z),
                theirs = Maths.length(other.x - w.goal.x, other.z - w.goal.z);
        if (w.order == Order.FOLLOW) return theirs < TOUCH;
        if (other.progress == Progress.IDLE || other.order != Order.GO_TO || w.goal.distance(other.goal) >= reach) {
            return other.progress != Progress.MOVING && theirs + w.within < reach;
        }
        // Of those who jostle for one point none would get it exactly, so the first to stand over it has it.
        return other.isResting() ? theirs < mine : mine < w.within + w.radius;
    }
}
