package dev.basalt.animation.internal;

import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import java.util.IdentityHashMap;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Splits a node's motion into where it stands on the ground, as x, z and yaw in the model's space, and its pose as seen
 * from there. Both are measured from the clip's first frame.
 */
public final class RootTravel {
    private final int node;
    private final boolean turns;
    private final Matrix4f toModel;
    private final Matrix4f fromModel;
    private final Quaternionf parentRotation;
    private final float[] scratch;
    private final IdentityHashMap<BoundClip, float[]> firstFrames = new IdentityHashMap<>();
    private final Vector3f point = new Vector3f();
    private final Vector3f start = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf other = new Quaternionf();

    RootTravel(Skeleton skeleton, String name, boolean turns) {
        this.turns = turns;
        node = skeleton.require(name);
        toModel = skeleton.above(node);
        fromModel = toModel.invertAffine(new Matrix4f());
        parentRotation = toModel.getUnnormalizedRotation(new Quaternionf());
        scratch = new float[skeleton.rest.length];
    }

    /** Takes the travel out of a pose that was sampled from a clip. */
    public void remove(BoundClip clip, float[] pose) {
        float yaw = stand(clip, pose, from).y;
        position(pose, point).sub(from.x, 0, from.z);
        fromModel.transformPosition(Rotations.axisAngle(0, 1, 0, -yaw, turn).transform(point));
        for (int axis = 0; axis < 3; axis++) pose[node * Skeleton.STRIDE + axis] = point.get(axis);
        if (!turns) return;
        turn.premul(parentRotation.conjugate(other)).mul(parentRotation).mul(Poses.rotation(pose, node, other));
        Poses.setRotation(pose, node, turn);
    }

    /** Adds a share of the travel between two phases to a sum of x, yaw and z, as seen from where the node first stands. */
    public void travel(BoundClip clip, double fromPhase, double toPhase, float share, Vector3f sum) {
        for (long lap = (long) fromPhase; lap < toPhase; lap++) {
            clip.sample((float) Math.max(0, fromPhase - lap) * clip.duration, scratch);
            stand(clip, scratch, from);
            clip.sample((float) Math.min(1, toPhase - lap) * clip.duration, scratch);
            stand(clip, scratch, to).sub(from);
            to.y = Maths.wrapAngle(to.y);
            sum.fma(share, Rotations.axisAngle(0, 1, 0, -from.y, turn).transform(to));
        }
    }

    /** Stores x, yaw and z: the move that takes the first frame's node to below this pose's. */
    private Vector3f stand(BoundClip clip, float[] pose, Vector3f dest) {
        float[] first = firstFrames.get(clip);
        if (first == null) {
            first = new float[pose.length];
            clip.sample(0, first);
            firstFrames.put(clip, first);
        }
        float yaw = 0;
        if (turns) {
            Poses.rotation(pose, node, turn)
                    .mul(Poses.rotation(first, node, other).conjugate());
            turn.premul(parentRotation).mul(parentRotation.conjugate(other));
            yaw = 2 * Maths.atan2(turn.y, turn.w);
        }
        position(pose, dest).sub(Rotations.axisAngle(0, 1, 0, yaw, turn).transform(position(first, start)));
        return dest.set(dest.x, yaw, dest.z);
    }

    private Vector3f position(float[] pose, Vector3f dest) {
        int at = node * Skeleton.STRIDE;
        return toModel.transformPosition(dest.set(pose[at], pose[at + 1], pose[at + 2]));
    }
}
