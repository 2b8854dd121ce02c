package dev.basalt.physics.internal.geometry;

import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A reusable position and rotation. The matrix entries are named by row, then column. */
public final class Pose {
    public float x, y, z;
    public float m00 = 1, m01, m02, m10, m11 = 1, m12, m20, m21, m22 = 1;

    /** Takes a position and a unit quaternion. */
    public Pose set(float px, float py, float pz, float qx, float qy, float qz, float qw) {
        float x2 = qx + qx, y2 = qy + qy, z2 = qz + qz;
        m00 = 1 - qy * y2 - qz * z2;
        m01 = qx * y2 - qw * z2;
        m02 = qx * z2 + qw * y2;
        m10 = qx * y2 + qw * z2;
        m11 = 1 - qx * x2 - qz * z2;
        m12 = qy * z2 - qw * x2;
        m20 = qx * z2 - qw * y2;
        m21 = qy * z2 + qw * x2;
        m22 = 1 - qx * x2 - qy * y2;
        return moveTo(px, py, pz);
    }

    /** Takes seven floats: a position, then a unit quaternion. */
    public Pose set(float[] a, int at) {
        return set(a[at], a[at + 1], a[at + 2], a[at + 3], a[at + 4], a[at + 5], a[at + 6]);
    }

    /** Takes a position, and a matrix row by row. */
    public Pose set(float[] a, int position, int matrix) {
        m00 = a[matrix];
        m01 = a[matrix + 1];
        m02 = a[matrix + 2];
        m10 = a[matrix + 3];
        m11 = a[matrix + 4];
        m12 = a[matrix + 5];
        m20 = a[matrix + 6];
        m21 = a[matrix + 7];
        m22 = a[matrix + 8];
        return moveTo(a[position], a[position + 1], a[position + 2]);
    }

    public Pose set(Vector3fc position, Quaternionfc q) {
        return set(position.x(), position.y(), position.z(), q.x(), q.y(), q.z(), q.w());
    }

    public Pose set(Pose other) {
        m00 = other.m00;
        m01 = other.m01;
        m02 = other.m02;
        m10 = other.m10;
        m11 = other.m11;
        m12 = other.m12;
        m20 = other.m20;
        m21 = other.m21;
        m22 = other.m22;
        return moveTo(other.x, other.y, other.z);
    }

    public Pose moveTo(float px, float py, float pz) {
        x = px;
        y = py;
        z = pz;
        return this;
    }

    /** Becomes the pose of a child that sits at {@code b} within {@code a}. Neither may be this pose. */
    public Pose compose(Pose a, Pose b) {
        m00 = a.turnX(b.m00, b.m10, b.m20);
        m10 = a.turnY(b.m00, b.m10, b.m20);
        m20 = a.turnZ(b.m00, b.m10, b.m20);
        m01 = a.turnX(b.m01, b.m11, b.m21);
        m11 = a.turnY(b.m01, b.m11, b.m21);
        m21 = a.turnZ(b.m01, b.m11, b.m21);
        m02 = a.turnX(b.m02, b.m12, b.m22);
        m12 = a.turnY(b.m02, b.m12, b.m22);
        m22 = a.turnZ(b.m02, b.m12, b.m22);
        return moveTo(a.x + a.turnX(b.x, b.y, b.z), a.y + a.turnY(b.x, b.y, b.z), a.z + a.turnZ(b.x, b.y, b.z));
    }

    /** Becomes {@code b} as seen from {@code a}. Neither may be this pose. */
    public Pose relative(Pose a, Pose b) {
        m00 = a.backX(b.m00, b.m10, b.m20);
        m10 = a.backY(b.m00, b.m10, b.m20);
        m20 = a.backZ(b.m00, b.m10, b.m20);
        m01 = a.backX(b.m01, b.m11, b.m21);
        m11 = a.backY(b.m01, b.m11, b.m21);
        m21 = a.backZ(b.m01, b.m11, b.m21);
        m02 = a.backX(b.m02, b.m12, b.m22);
        m12 = a.backY(b.m02, b.m12, b.m22);
        m22 = a.backZ(b.m02, b.m12, b.m22);
        float dx = b.x - a.x, dy = b.y - a.y, dz = b.z - a.z;
        return moveTo(a.backX(dx, dy, dz), a.backY(dx, dy, dz), a.backZ(dx, dy, dz));
    }

    /** Returns X of a local direction in the outer frame. */
    public float turnX(float vx, float vy, float vz) {
        return m00 * vx + m01 * vy + m02 * vz;
    }

    public float turnY(float vx, float vy, float vz) {
        return m10 * vx + m11 * vy + m12 * vz;
    }

    public float turnZ(float vx, float vy, float vz) {
        return m20 * vx + m21 * vy + m22 * vz;
    }

    /** Returns X of an outer direction in the local frame. */
    public float backX(float vx, float vy, float vz) {
        return m00 * vx + m10 * vy + m20 * vz;
    }

    public float backY(float vx, float vy, float vz) {
        return m01 * vx + m11 * vy + m21 * vz;
    }

    public float backZ(float vx, float vy, float vz) {
        return m02 * vx + m12 * vy + m22 * vz;
    }

    /** Stores a local point in the outer frame. */
    public void place(float vx, float vy, float vz, float[] dest, int at) {
        dest[at] = x + turnX(vx, vy, vz);
        dest[at + 1] = y + turnY(vx, vy, vz);
        dest[at + 2] = z + turnZ(vx, vy, vz);
    }

    /** Stores a local point in the outer frame, and returns {@code dest}. */
    public Vector3f place(float vx, float vy, float vz, Vector3f dest) {
        return dest.set(x + turnX(vx, vy, vz), y + turnY(vx, vy, vz), z + turnZ(vx, vy, vz));
    }

    /** Turns a local direction into the outer frame, in place. */
    public Vector3f turn(Vector3f v) {
        return v.set(turnX(v.x, v.y, v.z), turnY(v.x, v.y, v.z), turnZ(v.x, v.y, v.z));
    }

    /** Stores the outer box around a local one. */
    void placeBox(float[] box, float[] dest, int at) {
        float hx = (box[3] - box[0]) / 2, hy = (box[4] - box[1]) / 2, hz = (box[5] - box[2]) / 2;
        place(box[0] + hx, box[1] + hy, box[2] + hz, dest, at);
        Boxes.around(
                dest[at],
                dest[at + 1],
                dest[at + 2],
                Math.abs(m00) * hx + Math.abs(m01) * hy + Math.abs(m02) * hz,
                Math.abs(m10) * hx + Math.abs(m11) * hy + Math.abs(m12) * hz,
                Math.abs(m20) * hx + Math.abs(m21) * hy + Math.abs(m22) * hz,
                dest,
                at);
    }
}
