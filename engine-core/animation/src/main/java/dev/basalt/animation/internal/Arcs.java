package dev.basalt.animation.internal;

import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Shortest turns between directions, with the same bits on every machine. */
final class Arcs {
    private Arcs() {}

    /** Stores a share of the turn from one direction to another, after limiting that to an angle. */
    static Quaternionf between(Vector3fc from, Vector3fc to, float maxAngle, float share, Quaternionf dest) {
        Vector3f axis = from.cross(to, new Vector3f());
        float angle = Maths.atan2(axis.length(), from.dot(to));
        if (!(angle > 0) || from.lengthSquared() == 0 || to.lengthSquared() == 0) return dest.identity();
        if (axis.lengthSquared() <= 1e-14f * from.lengthSquared() * to.lengthSquared()) across(from, axis);
        return Rotations.axisAngle(axis.x, axis.y, axis.z, Math.min(angle, maxAngle) * share, dest);
    }

    /** Stores some direction at a right angle to another. */
    static Vector3f across(Vector3fc v, Vector3f dest) {
        return Math.abs(v.x()) > Math.abs(v.z()) ? dest.set(-v.y(), v.x(), 0) : dest.set(0, -v.z(), v.y());
    }
}
