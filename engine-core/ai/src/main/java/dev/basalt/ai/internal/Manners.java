package dev.basalt.ai.internal;

import dev.basalt.ai.NavAgent.Order;
import dev.basalt.ai.NavAgent.Progress;
import dev.basalt.math.Maths;

/**
 * What keeps a dense crowd flowing. The {@link Avoider} alone would rather slow down than turn, and cannot undo a knot of
 * agents who all want to cross it, so such knots grow until everyone stands.
 */
final class Manners {
    /** In metres: the room that it likes to leave in passing, and by how much it favours passing on the right. */
    private static final float BERTH = 0.3f, RIGHT_BIAS = 0.02f;
    /** The tangent of the angle by which it veers from one who is about to hit it squarely. */
    private static final float VEER = 2;
    /** In metres: within this of where it is to stop it veers less and less, or it would circle there. */
    private static final float HOMING = 4;
    /** The shares of their room that two who cross give up when they are slowed, and on top of that when they are stuck. */
    private static final float BRUSH = 0.2f, SQUEEZE = 0.5f;
    /** In seconds of being stuck: when it starts to squeeze past, and when it squeezes fully. */
    private static final float PATIENCE = 20, DESPERATION = 25;
    /** With less than this share of its headway, an agent is stuck. */
    private static final float STUCK = 0.3f;

    private Manners() {}

    /** Sets the wanted velocity: that of an agent alone, turned aside from the neighbours that it would run into. */
    static void veer(Walker w, Walker[] all, int[] neighbours, int count, float dt) {
        float speed = Maths.length(w.aloneX, w.aloneZ);
        float care = Math.min(1, (w.spot.distance(w.goal.x, w.goal.z) - w.within - 1) / (HOMING - 1));
        if (count == 0 || speed == 0 || care <= 0 || w.order == Order.STEER) {
            w.want(w.aloneX, w.aloneZ, dt);
            return;
        }
        float x = w.aloneX / speed, z = w.aloneZ / speed;
        for (int i = 0; i < count; i++) {
            Walker other = all[neighbours[i]];
            float px = other.x - w.x, pz = other.z - w.z;
            float vx = w.aloneX - other.velocityX, vz = w.aloneZ - other.velocityZ;
            if (px * vx + pz * vz <= 0) continue;
            float closing = Maths.length(vx, vz), reach = w.radius + other.radius;
            float miss = (px * vz - pz * vx) / closing + RIGHT_BIAS, square = 1 - Math.abs(miss) / (reach + BERTH);
            if (!(square > 0) || shareAGoal(w, other)) continue;
            float near = Maths.clamp(1 - (Maths.length(px, pz) - reach) / Avoider.LOOK, 0, 1);
            float push = Math.copySign(VEER * care * square * near, miss) / Math.max(closing, speed);
            x -= vz * push;
            z += vx * push;
        }
        float scale = speed / Math.max(0.01f, Maths.length(x, z));
        w.want(x * scale, z * scale, dt);
    }

    /** Returns how far apart two keep their centres. It is the same from both sides, and less only if their ways cross. */
    static float room(Walker a, Walker b) {
        float reach = a.radius + b.radius;
        if (!isUnderWay(a) || !isUnderWay(b) || shareAGoal(a, b)) return reach;
        float alike = (a.aloneX * b.aloneX + a.aloneZ * b.aloneZ) / Maths.sqrt(squaredSpeed(a) * squaredSpeed(b));
        float slowed = 1.5f - (headway(a, a.velocityX, a.velocityZ) + headway(b, b.velocityX, b.velocityZ));
        float desperate = (Math.max(a.stuck, b.stuck) - PATIENCE) / (DESPERATION - PATIENCE);
        float given = BRUSH * Maths.clamp(slowed, 0, 1) + SQUEEZE * Maths.clamp(desperate, 0, 1);
        return reach * (1 - Maths.clamp(1 - alike, 0, 1) * given);
    }

    /** Returns the seconds for which it has been stuck after this tick. They run down again as it gets on. */
    static float stuck(Walker w, float dt) {
        if (!isUnderWay(w)) return 0;
        return Maths.clamp(w.stuck + (headway(w, w.nextX, w.nextZ) < STUCK ? dt : -dt), 0, DESPERATION);
    }

    /** Such agents queue, since neither gains by getting past the other. */
    private static boolean shareAGoal(Walker a, Walker b) {
        float reach = a.radius + b.radius;
        return b.mesh != null && a.count > 0 && b.count > 0 && a.goal.distanceSquared(b.goal) < reach * reach;
    }

    private static boolean isUnderWay(Walker w) {
        return w.progress == Progress.MOVING && squaredSpeed(w) > 1e-6f;
    }

    private static float squaredSpeed(Walker w) {
        return w.aloneX * w.aloneX + w.aloneZ * w.aloneZ;
    }

    /** Returns how fast a velocity takes it along its way, as a share of how fast it would go alone. */
    private static float headway(Walker w, float x, float z) {
        return (x * w.aloneX + z * w.aloneZ) / squaredSpeed(w);
    }
}
