package dev.basalt.physics.internal.step;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.collision.TimeOfImpact;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Scene;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Continuous collision: takes a fast body back along its step to where it first met something. It keeps its velocity,
 * so the next step's contact deals with the impact. Each thread has its own.
 */
final class Sweeper {
    private final Scene scene;
    private final Bodies bodies;
    private final TimeOfImpact timeOfImpact = new TimeOfImpact();
    private final IntArrayList near = new IntArrayList();
    private final Pose pose = new Pose();
    private final float[] boxes = new float[12];

    Sweeper(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
    }

    /**
     * Returns the share of its step that the body was allowed.
     *
     * @param start holds the pose at which it began
     * @param againstMoving whether moving bodies other than bullets stop it too, where they now are
     */
    float sweep(int slot, float[] start, int startAt, boolean againstMoving) {
        float[] f = bodies.floats;
        int at = slot * Bodies.FLOATS + Bodies.POSE;
        pose.set(start, startAt);
        bodies.shape(slot).bounds(pose, boxes, 0);
        pose.set(f, at);
        bodies.shape(slot).bounds(pose, boxes, 6);
        for (int axis = 0; axis < 3; axis++) {
            boxes[axis] = Math.min(boxes[axis], boxes[6 + axis]);
            boxes[3 + axis] = Math.max(boxes[3 + axis], boxes[9 + axis]);
        }
        near.clear();
        scene.staticTree.query(boxes, 0, near);
        if (againstMoving) scene.movingTree.query(boxes, 0, near);
        float first = 1;
        for (int i = 0; i < near.size(); i++) {
            int other = near.getInt(i);
            if (bodies.is(other, Bodies.TRIGGER) || !scene.canMeet(slot, other)) continue;
            if (bodies.is(other, Bodies.BULLET) && bodies.is(other, Bodies.DYNAMIC)) continue;
            pose.set(f, other * Bodies.FLOATS + Bodies.POSE);
            float hit = timeOfImpact.sweep(bodies.shape(slot), start, startAt, f, at, bodies.shape(other), pose);
            if (hit < first && stops(other)) first = hit;
        }
        if (first < 1) rewind(slot, start, startAt, first);
        return first;
    }

    private boolean stops(int other) {
        return !bodies.is(other, Bodies.ONE_WAY)
                || PairUpdater.supports(
                        bodies, other, timeOfImpact.normalX, timeOfImpact.normalY, timeOfImpact.normalZ);
    }

    private void rewind(int slot, float[] start, int startAt, float share) {
        float[] f = bodies.floats;
        int at = slot * Bodies.FLOATS, q = at + Bodies.ROTATION;
        // The centre is what moves in a straight line.
        pose.set(start, startAt);
        float x = f[at + Bodies.LOCAL_CENTRE], y = f[at + Bodies.LOCAL_CENTRE + 1], z = f[at + Bodies.LOCAL_CENTRE + 2];
        int centre = at + Bodies.CENTRE;
        f[centre] = Maths.lerp(pose.x + pose.m00 * x + pose.m01 * y + pose.m02 * z, f[centre], share);
        f[centre + 1] = Maths.lerp(pose.y + pose.m10 * x + pose.m11 * y + pose.m12 * z, f[centre + 1], share);
        f[centre + 2] = Maths.lerp(pose.z + pose.m20 * x + pose.m21 * y + pose.m22 * z, f[centre + 2], share);
        float squared = 0;
        for (int i = 0; i < 4; i++) {
            f[q + i] = Maths.lerp(start[startAt + Bodies.ROTATION + i], f[q + i], share);
            squared += f[q + i] * f[q + i];
        }
        float unit = 1 / Maths.sqrt(squared);
        for (int i = 0; i < 4; i++) f[q + i] *= unit;
        bodies.placeByCentre(slot);
    }
}
