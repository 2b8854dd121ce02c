package dev.basalt.graphics.internal;

import dev.basalt.asset.Bounds;
import dev.basalt.asset.MeshData;
import dev.basalt.graphics.internal.shared.Deformation;
import dev.basalt.graphics.internal.shared.Instances;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * How far a mesh's joints and morph targets can take its vertices. A skinned vertex is an average of where its joints
 * put it, so it stays inside the box around each joint's own vertices, moved by that joint.
 */
final class Reach {
    final int targets;

    /** The mesh's own box, as a least and a greatest corner. */
    private final float[] whole;

    /** Such a box for the vertices that each joint moves; inside out if it moves none. */
    private final float[] byJoint;

    /** For each target, its largest offset along each axis. */
    private final float[] offsets;

    private final float[] slack = new float[3];
    private final float[] box = new float[6];

    Reach(MeshData mesh) {
        Bounds bounds = mesh.bounds();
        whole = new float[] {bounds.minX(), bounds.minY(), bounds.minZ(), bounds.maxX(), bounds.maxY(), bounds.maxZ()};
        List<MeshData.MorphTarget> morphs = mesh.morphTargets();
        targets = morphs.size();
        offsets = new float[3 * targets];
        for (int target = 0; target < targets; target++) {
            FloatBuffer moves = morphs.get(target).positions();
            for (int i = 0; i < moves.limit(); i++) {
                offsets[3 * target + i % 3] = Math.max(offsets[3 * target + i % 3], Math.abs(moves.get(i)));
            }
        }
        byJoint = jointBoxes(mesh);
    }

    /** Returns how many joints a skin needs for this mesh. */
    int joints() {
        return byJoint.length / 6;
    }

    /** Gives a look the box that holds the mesh in a pose. */
    void enclose(Deformation pose, KnownLook look) {
        Arrays.fill(slack, 0);
        for (int i = 0; i < offsets.length; i++) slack[i % 3] += offsets[i] * Math.abs(pose.weights()[i / 3]);
        empty(box, 0);
        if (pose.joints().length == 0) {
            for (int axis = 0; axis < 3; axis++) {
                include(box, axis, whole[axis] - slack[axis], whole[axis + 3] + slack[axis]);
            }
        }
        for (int joint = 0; joint < pose.joints().length / Instances.MATRIX; joint++) {
            if (byJoint[6 * joint] <= byJoint[6 * joint + 3]) includeJoint(pose.joints(), joint);
        }
        look.enclose(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    private void includeJoint(float[] matrices, int joint) {
        for (int axis = 0; axis < 3; axis++) {
            int row = joint * Instances.MATRIX + 4 * axis;
            float low = matrices[row + 3];
            float high = low;
            for (int from = 0; from < 3; from++) {
                float a = matrices[row + from] * (byJoint[6 * joint + from] - slack[from]);
                float b = matrices[row + from] * (byJoint[6 * joint + 3 + from] + slack[from]);
                low += Math.min(a, b);
                high += Math.max(a, b);
            }
            include(box, axis, low, high);
        }
    }

    private static float[] jointBoxes(MeshData mesh) {
        IntBuffer joints = mesh.joints();
        FloatBuffer weights = mesh.weights();
        FloatBuffer positions = mesh.positions();
        int count = 0;
        for (int i = 0; i < joints.limit(); i++) {
            if (weights.get(i) != 0) count = Math.max(count, Math.min(joints.get(i), Character.MAX_VALUE) + 1);
        }
        float[] boxes = new float[6 * count];
        for (int joint = 0; joint < count; joint++) empty(boxes, 6 * joint);
        for (int i = 0; i < joints.limit(); i++) {
            int joint = joints.get(i);
            if (weights.get(i) == 0 || joint < 0 || joint >= count) continue;
            for (int axis = 0; axis < 3; axis++) {
                float value = positions.get(i / mesh.influences() * 3 + axis);
                include(boxes, 6 * joint + axis, value, value);
            }
        }
        return boxes;
    }

    private static void empty(float[] boxes, int at) {
        Arrays.fill(boxes, at, at + 3, Float.POSITIVE_INFINITY);
        Arrays.fill(boxes, at + 3, at + 6, Float.NEGATIVE_INFINITY);
    }

    private static void include(float[] boxes, int at, float low, float high) {
        boxes[at] = Math.min(boxes[at], low);
        boxes[at + 3] = Math.max(boxes[at + 3], high);
    }
}
