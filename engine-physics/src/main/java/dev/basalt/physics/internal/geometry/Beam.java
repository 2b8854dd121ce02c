package dev.basalt.physics.internal.geometry;

import dev.basalt.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * A reusable ray, and the nearest hit on it so far. With half sizes it is a moving box, for walking a tree.
 */
public final class Beam {
    /** Stands in for the inverse of zero, since infinity times zero is NaN. */
    private static final float STEEP = 1e30f;
    /** Widens boxes by more than rounding can take from them. */
    private static final float PAD = 1e-4f;

    public float x, y, z, dx, dy, dz;
    /** How many times the direction the ray reaches. A hit lowers it. */
    public float limit;

    public float normalX, normalY, normalZ;
    /** The triangle or the compound's part that was hit. */
    public int part;

    /** Room for a triangle that is not stored anywhere, and then its box. */
    final float[] corners = new float[15];

    /** The nodes that a walk of a tree has yet to visit, each with its entry. */
    int[] pending = new int[64];

    private float inverseX, inverseY, inverseZ, nearX, nearY, nearZ, farX, farY, farZ;
    private int sideX, sideY, sideZ;
    private @Nullable Beam inner;

    public Beam set(float px, float py, float pz, float alongX, float alongY, float alongZ, float reach) {
        x = px;
        y = py;
        z = pz;
        dx = alongX;
        dy = alongY;
        dz = alongZ;
        limit = reach;
        return this;
    }

    /** Casts against a shape at a pose in this ray's frame. */
    public boolean cast(Geometry shape, Pose pose) {
        if (inner == null) inner = new Beam();
        Beam local = inner;
        float px = x - pose.x, py = y - pose.y, pz = z - pose.z;
        local.set(
                pose.backX(px, py, pz),
                pose.backY(px, py, pz),
                pose.backZ(px, py, pz),
                pose.backX(dx, dy, dz),
                pose.backY(dx, dy, dz),
                pose.backZ(dx, dy, dz),
                limit);
        local.part = 0;
        if (!shape.raycast(local)) return false;
        part = local.part;
        float nx = local.normalX, ny = local.normalY, nz = local.normalZ;
        return hit(local.limit, pose.turnX(nx, ny, nz), pose.turnY(nx, ny, nz), pose.turnZ(nx, ny, nz));
    }

    /** Readies {@link #entry} for a box of these half sizes that moves along the ray. */
    public Beam widen(float hx, float hy, float hz) {
        inverseX = inverse(dx);
        inverseY = inverse(dy);
        inverseZ = inverse(dz);
        sideX = inverseX < 0 ? 3 : 0;
        sideY = inverseY < 0 ? 3 : 0;
        sideZ = inverseZ < 0 ? 3 : 0;
        float px = Math.copySign(hx + PAD, inverseX),
                py = Math.copySign(hy + PAD, inverseY),
                pz = Math.copySign(hz + PAD, inverseZ);
        nearX = x + px;
        nearY = y + py;
        nearZ = z + pz;
        farX = x - px;
        farY = y - py;
        farZ = z - pz;
        return this;
    }

    /** Returns whether the ray meets a box within its limit. */
    boolean meets(float[] box, int at) {
        return entry(box, at) <= reach();
    }

    /**
     * Returns where the ray enters a box, as a float's bits, or more than any {@link #reach} if it misses. Floats that
     * are not negative are ordered as their bits are, and ints have a much faster max and min.
     */
    int entry(float[] box, int at) {
        int enter = Math.max(
                Math.max(bits((box[at + sideX] - nearX) * inverseX), bits((box[at + 1 + sideY] - nearY) * inverseY)),
                Math.max(bits((box[at + 2 + sideZ] - nearZ) * inverseZ), 0));
        int leave = Math.min(
                Math.min(bits((box[at + 3 - sideX] - farX) * inverseX), bits((box[at + 4 - sideY] - farY) * inverseY)),
                bits((box[at + 5 - sideZ] - farZ) * inverseZ));
        return enter | (((leave | (leave - enter)) >> 31) & Integer.MAX_VALUE);
    }

    /** Returns the limit in the form of {@link #entry}. */
    int reach() {
        return bits(limit) & Integer.MAX_VALUE;
    }

    static int bits(float value) {
        return Float.floatToRawIntBits(value);
    }

    /** Records a hit if it lies within the ray. */
    boolean hit(float t, float nx, float ny, float nz) {
        if (!(t >= 0 && t <= limit)) return false;
        limit = t;
        normalX = nx;
        normalY = ny;
        normalZ = nz;
        return true;
    }

    /** Casts against a ball on the Y axis. */
    boolean hitBall(float centerY, float radius) {
        float py = y - centerY;
        // Measuring from the point of closest approach keeps far rays exact.
        float closest = -(x * dx + py * dy + z * dz);
        float cx = x + closest * dx, cy = py + closest * dy, cz = z + closest * dz;
        float inside = radius * radius - (cx * cx + cy * cy + cz * cz);
        if (inside < 0) return false;
        float back = Maths.sqrt(inside);
        return hit(closest - back, (cx - back * dx) / radius, (cy - back * dy) / radius, (cz - back * dz) / radius);
    }

    /** Casts against the side of a cylinder about the Y axis. */
    boolean hitTube(float radius, float halfHeight) {
        float flat = dx * dx + dz * dz;
        if (flat < 1e-12f) return false;
        float closest = -(x * dx + z * dz) / flat;
        float cx = x + closest * dx, cz = z + closest * dz;
        float inside = radius * radius - (cx * cx + cz * cz);
        if (inside < 0) return false;
        float back = Maths.sqrt(inside / flat), t = closest - back;
        return Math.abs(y + t * dy) <= halfHeight && hit(t, (cx - back * dx) / radius, 0, (cz - back * dz) / radius);
    }

    /** Casts against either side of a triangle. Doubles and a little overlap keep rays from slipping between two. */
    boolean hitTriangle(float[] v, int a, int b, int c, double overlap) {
        double ux = (double) v[b] - v[a], uy = (double) v[b + 1] - v[a + 1], uz = (double) v[b + 2] - v[a + 2];
        double wx = (double) v[c] - v[a], wy = (double) v[c + 1] - v[a + 1], wz = (double) v[c + 2] - v[a + 2];
        double nx = uy * wz - uz * wy, ny = uz * wx - ux * wz, nz = ux * wy - uy * wx;
        double inverse = -1 / (nx * dx + ny * dy + nz * dz);
        double px = (double) x - v[a], py = (double) y - v[a + 1], pz = (double) z - v[a + 2];
        double qx = py * dz - pz * dy, qy = pz * dx - px * dz, qz = px * dy - py * dx;
        double alongU = (wx * qx + wy * qy + wz * qz) * inverse, alongW = -(ux * qx + uy * qy + uz * qz) * inverse;
        if (!(alongU >= -overlap && alongW >= -overlap && alongU + alongW <= 1 + overlap)) return false;
        double unit = Math.copySign(1 / Math.sqrt(nx * nx + ny * ny + nz * nz), inverse);
        return hit((float) ((px * nx + py * ny + pz * nz) * inverse), (float) (nx * unit), (float) (ny * unit), (float)
                (nz * unit));
    }

    private static float inverse(float value) {
        return Math.abs(value) < 1 / STEEP ? STEEP : 1 / value;
    }
}
