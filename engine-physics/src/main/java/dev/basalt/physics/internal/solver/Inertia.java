package dev.basalt.physics.internal.solver;

import dev.basalt.physics.Body;
import dev.basalt.physics.internal.state.Bodies;

/** Sums on inertia tensors, which are symmetric and so stored as xx, yy, zz, xy, xz, yz. */
public final class Inertia {
    private Inertia() {}

    /** Stores a body's inertia for unit mass in world axes. */
    public static void inWorld(float[] f, int body, float[] dest, int at) {
        int i = body + Bodies.INERTIA, m = body + Bodies.MATRIX;
        float xx = f[i], yy = f[i + 1], zz = f[i + 2], xy = f[i + 3], xz = f[i + 4], yz = f[i + 5];
        float a = f[m], b = f[m + 1], c = f[m + 2], d = f[m + 3], e = f[m + 4], g = f[m + 5];
        float p = f[m + 6], q = f[m + 7], r = f[m + 8];
        float x0 = a * xx + b * xy + c * xz, x1 = a * xy + b * yy + c * yz, x2 = a * xz + b * yz + c * zz;
        float y0 = d * xx + e * xy + g * xz, y1 = d * xy + e * yy + g * yz, y2 = d * xz + e * yz + g * zz;
        float z0 = p * xx + q * xy + r * xz, z1 = p * xy + q * yy + r * yz, z2 = p * xz + q * yz + r * zz;
        dest[at] = x0 * a + x1 * b + x2 * c;
        dest[at + 1] = y0 * d + y1 * e + y2 * g;
        dest[at + 2] = z0 * p + z1 * q + z2 * r;
        dest[at + 3] = x0 * d + x1 * e + x2 * g;
        dest[at + 4] = x0 * p + x1 * q + x2 * r;
        dest[at + 5] = y0 * p + y1 * q + y2 * r;
    }

    /** Replaces a tensor with a multiple of its inverse, as it is when the locked axes cannot turn. */
    public static void invert(float[] t, int at, int locks, float scale) {
        boolean x = (locks & Body.TURN_X) == 0, y = (locks & Body.TURN_Y) == 0, z = (locks & Body.TURN_Z) == 0;
        // Doubles, since a thin rod's determinant is a small difference of large products.
        double xx = x ? t[at] : 1, yy = y ? t[at + 1] : 1, zz = z ? t[at + 2] : 1;
        double xy = x && y ? t[at + 3] : 0, xz = x && z ? t[at + 4] : 0, yz = y && z ? t[at + 5] : 0;
        double cx = yy * zz - yz * yz, cy = xz * yz - xy * zz, cz = xy * yz - xz * yy;
        double determinant = xx * cx + xy * cy + xz * cz, k = determinant > 0 ? scale / determinant : 0;
        t[at] = x ? (float) (k * cx) : 0;
        t[at + 1] = y ? (float) (k * (xx * zz - xz * xz)) : 0;
        t[at + 2] = z ? (float) (k * (xx * yy - xy * xy)) : 0;
        t[at + 3] = (float) (k * cy);
        t[at + 4] = (float) (k * cz);
        t[at + 5] = (float) (k * (xy * xz - xx * yz));
    }

    /** Stores the product of a tensor and a vector, with its three parts a stride apart. Returns vector · product. */
    public static float apply(float[] t, int at, float x, float y, float z, float[] dest, int to, int stride) {
        float px = t[at] * x + t[at + 3] * y + t[at + 4] * z;
        float py = t[at + 3] * x + t[at + 1] * y + t[at + 5] * z;
        float pz = t[at + 4] * x + t[at + 5] * y + t[at + 2] * z;
        dest[to] = px;
        dest[to + stride] = py;
        dest[to + 2 * stride] = pz;
        return px * x + py * y + pz * z;
    }

    /**
     * Advances a spin by Euler's equations, so that a tumbling body keeps its angular momentum. This is one Newton step
     * of the implicit midpoint rule, and is never allowed to add energy.
     */
    static void precess(float[] t, int at, float[] spin, int w, float dt) {
        double xx = t[at], yy = t[at + 1], zz = t[at + 2], xy = t[at + 3], xz = t[at + 4], yz = t[at + 5];
        double x = spin[w], y = spin[w + 1], z = spin[w + 2], h = dt / 2;
        double lx = xx * x + xy * y + xz * z, ly = xy * x + yy * y + yz * z, lz = xz * x + yz * y + zz * z;
        double fx = dt * (y * lz - z * ly), fy = dt * (z * lx - x * lz), fz = dt * (x * ly - y * lx);
        // The Jacobian is I + h (skew(w) I - skew(I w)).
        double a = xx + h * (y * xz - z * xy), b = xy + h * (y * yz - z * yy + lz), c = xz + h * (y * zz - z * yz - ly);
        double d = xy + h * (z * xx - x * xz - lz), e = yy + h * (z * xy - x * yz), g = yz + h * (z * xz - x * zz + lx);
        double p = xz + h * (x * xy - y * xx + ly), q = yz + h * (x * yy - y * xy - lx), r = zz + h * (x * yz - y * xz);
        double determinant = a * (e * r - g * q) + b * (g * p - d * r) + c * (d * q - e * p);
        if (!(determinant > 0)) return;
        double k = 1 / determinant;
        double nx = x - k * (fx * (e * r - g * q) + fy * (c * q - b * r) + fz * (b * g - c * e));
        double ny = y - k * (fx * (g * p - d * r) + fy * (a * r - c * p) + fz * (c * d - a * g));
        double nz = z - k * (fx * (d * q - e * p) + fy * (b * p - a * q) + fz * (a * e - b * d));
        double before = x * lx + y * ly + z * lz;
        double after = xx * nx * nx + yy * ny * ny + zz * nz * nz + 2 * (xy * nx * ny + xz * nx * nz + yz * ny * nz);
        double scale = after > before ? Math.sqrt(before / after) : 1;
        spin[w] = (float) (nx * scale);
        spin[w + 1] = (float) (ny * scale);
        spin[w + 2] = (float) (nz * scale);
    }
}
