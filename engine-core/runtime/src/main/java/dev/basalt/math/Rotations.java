package dev.basalt.math;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;

/**
 * Rotations that give the same bits everywhere. They replace the methods of JOML's quaternions that use trigonometry;
 * JOML's {@code mul}, {@code transform}, {@code conjugate} and {@code normalize} are safe as they are.
 *
 * <p>Forward is -Z and up is +Y. Angles are in radians, anticlockwise when the axis points at the viewer. Each method
 * writes to {@code dest}, which may be one of its arguments, and returns it.
 */
public final class Rotations {
    private Rotations() {}

    /** Makes a rotation about an axis of any length. A zero axis gives no rotation. */
    public static Quaternionf axisAngle(float x, float y, float z, float radians, Quaternionf dest) {
        double length = length(x, y, z);
        if (length == 0) return dest.identity();
        double scale = Maths.sin(radians / 2) / length;
        return dest.set((float) (x * scale), (float) (y * scale), (float) (z * scale), Maths.cos(radians / 2));
    }

    /** Makes the rotation that turns left by {@code yaw}, then looks up by {@code pitch}, then banks left. */
    public static Quaternionf yawPitchRoll(float yaw, float pitch, float roll, Quaternionf dest) {
        float sy = Maths.sin(yaw / 2);
        float cy = Maths.cos(yaw / 2);
        float sp = Maths.sin(pitch / 2);
        float cp = Maths.cos(pitch / 2);
        float sr = Maths.sin(roll / 2);
        float cr = Maths.cos(roll / 2);
        return dest.set(
                cy * sp * cr + sy * cp * sr,
                sy * cp * cr - cy * sp * sr,
                cy * cp * sr - sy * sp * cr,
                cy * cp * cr + sy * sp * sr);
    }

    /** Returns the yaw of {@link #yawPitchRoll}. Looking straight up or down, all of the turn counts as yaw. */
    public static float yaw(Quaternionfc q) {
        if (isVertical(q)) {
            return Maths.atan2(2 * (q.w() * q.y() - q.x() * q.z()), 1 - 2 * (q.y() * q.y() + q.z() * q.z()));
        }
        return Maths.atan2(backX(q), backZ(q));
    }

    /** Returns the pitch of {@link #yawPitchRoll}, from -pi/2 to pi/2. */
    public static float pitch(Quaternionfc q) {
        return Maths.atan2(2 * (q.w() * q.x() - q.y() * q.z()), Maths.length(backX(q), backZ(q)));
    }

    /** Returns the roll of {@link #yawPitchRoll}. */
    public static float roll(Quaternionfc q) {
        if (isVertical(q)) return 0;
        return Maths.atan2(2 * (q.x() * q.y() + q.w() * q.z()), 1 - 2 * (q.x() * q.x() + q.z() * q.z()));
    }

    /**
     * Makes the upright rotation whose forward is a direction of any length. Straight up or down has no yaw, and a zero
     * direction gives no rotation.
     */
    public static Quaternionf lookAlong(float x, float y, float z, Quaternionf dest) {
        double length = length(x, y, z);
        if (length == 0) return dest.identity();
        // (sin a, 1 + cos a) and (1 - cos a, sin a) both point along half of a, which saves the trigonometry.
        // Each is used where it does not cancel.
        double level = length(x, 0, z);
        double yawSine = z <= 0 ? -x : level + z;
        double yawCosine = level == 0 ? 1 : z <= 0 ? level - z : -x;
        double pitchCosine = length + level;
        return normalised(yawCosine * y, yawSine * pitchCosine, -yawSine * y, yawCosine * pitchCosine, dest);
    }

    /** Blends two rotations the short way round, at a steady rate: {@code from} at 0 and {@code to} at 1. */
    public static Quaternionf slerp(Quaternionfc from, Quaternionfc to, float t, Quaternionf dest) {
        float arc = angleBetween(from, to) / 2;
        // Sines of tiny arcs are the arcs themselves, and normalising supplies the common divisor.
        double a = arc < 1e-4f ? 1 - t : Maths.sin((1 - t) * arc);
        double b = arc < 1e-4f ? t : Maths.sin(t * arc);
        if (dot(from, to) < 0) b = -b;
        return normalised(
                a * from.x() + b * to.x(),
                a * from.y() + b * to.y(),
                a * from.z() + b * to.z(),
                a * from.w() + b * to.w(),
                dest);
    }

    /** Turns {@code from} towards {@code to} by at most {@code maxRadians}, without overshooting. */
    public static Quaternionf rotateTowards(Quaternionfc from, Quaternionfc to, float maxRadians, Quaternionf dest) {
        float angle = angleBetween(from, to);
        if (angle <= maxRadians || angle == 0) return dest.set(to);
        return slerp(from, to, maxRadians / angle, dest);
    }

    /** Turns a rotation further about an axis of its parent's space, renormalising so that errors do not build up. */
    public static Quaternionf turn(Quaternionfc q, float x, float y, float z, float radians, Quaternionf dest) {
        double qx = q.x();
        double qy = q.y();
        double qz = q.z();
        double qw = q.w();
        Quaternionf by = axisAngle(x, y, z, radians, dest);
        return normalised(
                by.w * qx + by.x * qw + by.y * qz - by.z * qy,
                by.w * qy - by.x * qz + by.y * qw + by.z * qx,
                by.w * qz + by.x * qy - by.y * qx + by.z * qw,
                by.w * qw - by.x * qx - by.y * qy - by.z * qz,
                dest);
    }

    /** Returns the smallest angle, from 0 to pi, that turns one rotation into the other. */
    public static float angleBetween(Quaternionfc a, Quaternionfc b) {
        // From the vector part of conjugate(a) * b: the arccosine of the dot product loses small angles.
        double w = a.w();
        double x = a.x();
        double y = a.y();
        double z = a.z();
        double sine = length(
                (w * b.x() - x * b.w()) + (z * b.y() - y * b.z()),
                (w * b.y() - y * b.w()) + (x * b.z() - z * b.x()),
                (w * b.z() - z * b.w()) + (y * b.x() - x * b.y()));
        return 2 * Maths.atan2((float) sine, (float) Math.abs(dot(a, b)));
    }

    private static boolean isVertical(Quaternionfc q) {
        return Maths.length(backX(q), backZ(q)) < 3e-4f;
    }

    private static float backX(Quaternionfc q) {
        return 2 * (q.x() * q.z() + q.w() * q.y());
    }

    private static float backZ(Quaternionfc q) {
        return 1 - 2 * (q.x() * q.x() + q.y() * q.y());
    }

    private static double dot(Quaternionfc a, Quaternionfc b) {
        return (double) a.x() * b.x() + (double) a.y() * b.y() + (double) a.z() * b.z() + (double) a.w() * b.w();
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    private static Quaternionf normalised(double x, double y, double z, double w, Quaternionf dest) {
        double scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
        return dest.set((float) (x * scale), (float) (y * scale), (float) (z * scale), (float) (w * scale));
    }
}
