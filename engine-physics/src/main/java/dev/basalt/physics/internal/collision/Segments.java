package dev.basalt.physics.internal.collision;

/** The closest points of two segments. */
final class Segments {
    /** The point on each. */
    float ax, ay, az, bx, by, bz;

    /** Each segment is given by the offsets of its ends in an array, which may be the same. */
    void closest(float[] a, int a0, int a1, float[] b, int b0, int b1) {
        float ux = a[a1] - a[a0], uy = a[a1 + 1] - a[a0 + 1], uz = a[a1 + 2] - a[a0 + 2];
        float wx = b[b1] - b[b0], wy = b[b1 + 1] - b[b0 + 1], wz = b[b1 + 2] - b[b0 + 2];
        float rx = a[a0] - b[b0], ry = a[a0 + 1] - b[b0 + 1], rz = a[a0 + 2] - b[b0 + 2];
        float uu = ux * ux + uy * uy + uz * uz, ww = wx * wx + wy * wy + wz * wz, uw = ux * wx + uy * wy + uz * wz;
        float ur = ux * rx + uy * ry + uz * rz, wr = wx * rx + wy * ry + wz * rz, determinant = uu * ww - uw * uw;
        float s = determinant > 1e-7f * uu * ww ? fraction(uw * wr - ur * ww, determinant) : 0;
        float t = fraction(uw * s + wr, ww);
        s = fraction(uw * t - ur, uu);
        ax = a[a0] + s * ux;
        ay = a[a0 + 1] + s * uy;
        az = a[a0 + 2] + s * uz;
        bx = b[b0] + t * wx;
        by = b[b0 + 1] + t * wy;
        bz = b[b0 + 2] + t * wz;
    }

    /** Makes the patch one point between the two. */
    void contact(float nx, float ny, float nz, float gap, int id, Patch out) {
        out.begin(nx, ny, nz);
        out.add((ax + bx) / 2, (ay + by) / 2, (az + bz) / 2, gap, id);
    }

    private static float fraction(float part, float whole) {
        return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
    }
}
