package dev.basalt.physics.internal.step;

import dev.basalt.physics.internal.collision.TimeOfImpact;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Records;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Continuous collision: takes a fast body back along its step to where it first met something. It keeps its velocity,
 * so the next step's contact deals with the impact. Against a collider that moved too, the body's path is the one seen
 * from that collider, and starts where the collider would have carried it.
 *
 * <p>Each thread has its own, and changes nothing in the scene.
 */
final class Sweeper {
    /** A body is swept if it moves by more than this share of its inner radius in a step. */
    static final float FAST = 0.5f;
    /** The most by which one dynamic body is left to sink into another, beyond its own inner radius, in metres. */
    private static final float DEEPEST = 0.25f;

    /** The pose at which the body is to end. */
    final float[] end = new float[Paths.POSE];
    /** The share of its step that it is allowed. */
    float allowed;

    private final Scene scene;
    private final Bodies bodies;
    private final Paths paths;
    private final TimeOfImpact timeOfImpact = new TimeOfImpact();
    private final IntArrayList near = new IntArrayList();
    private final Pose pose = new Pose();
    private final float[] boxes = new float[12];
    private final float[] start = new float[Paths.POSE];
    private final float[] carried = new float[Paths.POSE];
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf scratchTurn = new Quaternionf();
    private final Vector3f offset = new Vector3f();
    private int slot;

    Sweeper(Scene scene, Paths paths) {
        this.scene = scene;
        this.paths = paths;
        bodies = scene.bodies;
    }

    /** Takes a body's path through this step. */
    Sweeper begin(int body) {
        slot = body;
        allowed = 1;
        paths.start(slot, start);
        System.arraycopy(bodies.floats, slot * Bodies.FLOATS + Bodies.POSE, end, 0, Paths.POSE);
        return this;
    }

    /** Returns the slots whose boxes lie on the path. The list is reused. */
    IntArrayList near(boolean still, boolean moving) {
        bodies.shape(slot).bounds(pose.set(start, 0), boxes, 0);
        bodies.shape(slot).bounds(pose.set(end, 0), boxes, 6);
        Boxes.union(boxes, 0, boxes, 6, boxes, 0);
        near.clear();
        if (still) scene.staticTree.query(boxes, 0, near);
        if (moving) scene.movingTree.query(boxes, 0, near);
        return near;
    }

    /** Stops a solid dynamic body at the first solid in its way, and lists the trigger pairs that any body crosses. */
    void sweep(IntArrayList crossed) {
        near(true, true);
        if (bodies.is(slot, Bodies.DYNAMIC) && !bodies.is(slot, Bodies.TRIGGER)) {
            // What stands still has the last word, so that nothing is carried through a wall.
            if (stopAtFirst(true)) near(true, true);
            stopAtFirst(false);
        }
        for (int i = 0; i < near.size(); i++) {
            int other = near.getInt(i);
            if (!(bodies.is(slot, Bodies.TRIGGER) || bodies.is(other, Bodies.TRIGGER)) || !scene.canMeet(slot, other)) {
                continue;
            }
            carry(other);
            if (impact(other) == TimeOfImpact.MISS) continue;
            crossed.add(slot);
            crossed.add(other);
        }
    }

    /** Has a fast kinematic body take this one along, if it has run into it. */
    void sweepAgainst(int kinematic) {
        float hit = stop(kinematic);
        if (hit == TimeOfImpact.MISS) return;
        rewind(kinematic, hit);
        near(true, false);
        stopAtFirst(false);
    }

    private boolean stopAtFirst(boolean moving) {
        float first = TimeOfImpact.MISS;
        int nearest = Records.NONE;
        for (int i = 0; i < near.size(); i++) {
            int other = near.getInt(i);
            if (bodies.is(other, Bodies.DYNAMIC | Bodies.KINEMATIC) != moving) continue;
            float hit = stop(other);
            if (hit >= first) continue;
            first = hit;
            nearest = other;
        }
        if (nearest != Records.NONE) rewind(nearest, first);
        return nearest != Records.NONE;
    }

    /** Returns the share of the path at which a collider stops the body. */
    private float stop(int other) {
        if (other == slot || bodies.is(other, Bodies.TRIGGER)) return TimeOfImpact.MISS;
        float least = FAST * bodies.shape(slot).innerRadius;
        if (bodies.is(other, Bodies.DYNAMIC)) {
            // Holding one limb back would tear it from the others. Of two free bodies, the faster gives way.
            if (bodies.is(slot, Bodies.JOINTED) || paths.isFaster(other, slot)) return TimeOfImpact.MISS;
            least = bodies.shape(slot).innerRadius + Math.min(bodies.shape(other).innerRadius, DEEPEST);
        }
        if (bodies.is(other, Bodies.DYNAMIC | Bodies.KINEMATIC) && paths.mostApart(slot, other) < least) {
            return TimeOfImpact.MISS;
        }
        if (!scene.canMeet(slot, other)) return TimeOfImpact.MISS;
        carry(other);
        float hit = impact(other);
        TimeOfImpact m = timeOfImpact;
        boolean solid = !bodies.is(other, Bodies.ONE_WAY)
                || PairUpdater.supports(bodies, other, m.normalX, m.normalY, m.normalZ);
        return solid ? hit : TimeOfImpact.MISS;
    }

    private float impact(int other) {
        return timeOfImpact.sweep(
                bodies.shape(slot), carried, 0, end, 0, bodies.shape(other), bodies.pose(other, pose));
    }

    /** Finds where the body's start would be now, had it moved with another. */
    private void carry(int other) {
        if (!bodies.isAwake(other)) {
            System.arraycopy(start, 0, carried, 0, Paths.POSE);
            return;
        }
        float[] f = bodies.floats, c = carried;
        int now = other * Bodies.FLOATS + Bodies.POSE;
        paths.start(other, c);
        turn.set(f[now + 3], f[now + 4], f[now + 5], f[now + 6]).mul(scratchTurn.set(-c[3], -c[4], -c[5], c[6]));
        turn.transformUnit(offset.set(start[0] - c[0], start[1] - c[1], start[2] - c[2]));
        turn.mul(start[3], start[4], start[5], start[6]);
        for (int axis = 0; axis < 3; axis++) c[axis] = f[now + axis] + offset.get(axis);
        c[3] = turn.x;
        c[4] = turn.y;
        c[5] = turn.z;
        c[6] = turn.w;
    }

    private void rewind(int other, float share) {
        carry(other);
        allowed *= share;
        timeOfImpact.poseAt(bodies.shape(slot), carried, end, share, end);
    }
}
