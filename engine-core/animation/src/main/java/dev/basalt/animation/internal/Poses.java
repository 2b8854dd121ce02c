package dev.basalt.animation.internal;

import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/** Sums on poses, which are laid out as {@link Skeleton} says. */
public final class Poses {
    private Poses() {}

    static float dot(float[] a, int atA, float[] b, int atB) {
        return a[atA] * b[atB] + a[atA + 1] * b[atB + 1] + a[atA + 2] * b[atB + 2] + a[atA + 3] * b[atB + 3];
    }

    static void normalize(float[] values, int at) {
        float squared = dot(values, at, values, at);
        float unit = squared > 0 ? 1 / Maths.sqrt(squared) : 0;
        values[at] *= unit;
        values[at + 1] *= unit;
        values[at + 2] *= unit;
        values[at + 3] = squared > 0 ? values[at + 3] * unit : 1;
    }

    static Quaternionf rotation(float[] pose, int node, Quaternionf dest) {
        int at = node * Skeleton.STRIDE + Skeleton.ROTATION;
        return dest.set(pose[at], pose[at + 1], pose[at + 2], pose[at + 3]);
    }

    static void setRotation(float[] pose, int node, Quaternionfc value) {
        int at = node * Skeleton.STRIDE + Skeleton.ROTATION;
        pose[at] = value.x();
        pose[at + 1] = value.y();
        pose[at + 2] = value.z();
        pose[at + 3] = value.w();
    }

    /** Moves a layer's nodes in a pose a share of the way to another. Rotations go the shorter way. */
    public static void mix(Rig.Layer layer, float[] pose, float[] other, float share) {
        float kept = 1 - share;
        for (int node : layer.nodes()) {
            int at = node * Skeleton.STRIDE;
            float turn = dot(pose, at + 3, other, at + 3) < 0 ? -share : share;
            float x = pose[at + 3] * kept + other[at + 3] * turn, y = pose[at + 4] * kept + other[at + 4] * turn;
            float z = pose[at + 5] * kept + other[at + 5] * turn, w = pose[at + 6] * kept + other[at + 6] * turn;
            float unit = 1 / Maths.sqrt(x * x + y * y + z * z + w * w);
            pose[at + 3] = x * unit;
            pose[at + 4] = y * unit;
            pose[at + 5] = z * unit;
            pose[at + 6] = w * unit;
            pose[at] += (other[at] - pose[at]) * share;
            pose[at + 1] += (other[at + 1] - pose[at + 1]) * share;
            pose[at + 2] += (other[at + 2] - pose[at + 2]) * share;
        }
        for (int i : layer.extras()) pose[i] += (other[i] - pose[i]) * share;
    }

    /** Adds a share of the change from one pose to another. Rotations turn further about their own axes. */
    public static void add(Rig.Layer layer, float[] pose, float[] from, float[] to, float share) {
        Quaternionf change = new Quaternionf(), other = new Quaternionf();
        for (int node : layer.nodes()) {
            rotation(from, node, change).conjugate().mul(rotation(to, node, other));
            Rotations.slerp(other.identity(), change, share, change);
            setRotation(pose, node, rotation(pose, node, other).mul(change));
            for (int i = node * Skeleton.STRIDE; i < node * Skeleton.STRIDE + 3; i++) {
                pose[i] += (to[i] - from[i]) * share;
            }
        }
        for (int i : layer.extras()) pose[i] += (to[i] - from[i]) * share;
    }
}
