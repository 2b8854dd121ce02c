package dev.basalt.physics.internal.collision;

/** Up to four points of the difference of two cores, and the place on their hull that is nearest the origin. */
final class Simplex {
    int count;
    double x, y, z;

    /** Six numbers a point: the difference, then the point on the first core. */
    private final double[] w = new double[24];

    private final double[] weights = new double[4];
    private double nearest;

    void add(double wx, double wy, double wz, double ax, double ay, double az) {
        int at = 6 * count++;
        w[at] = wx;
        w[at + 1] = wy;
        w[at + 2] = wz;
        w[at + 3] = ax;
        w[at + 4] = ay;
        w[at + 5] = az;
    }

    /**
     * Finds the nearest place, which must involve the newest point, drops the points that it does not need, and returns
     * its squared distance.
     */
    double solve() {
        nearest = Double.MAX_VALUE;
        switch (count) {
            case 1 -> offer(w[0], w[1], w[2], 0, 1, 0, 0, 0, 0);
            case 2 -> segment(1, 0);
            case 3 -> triangle(2, 0, 1);
            default -> tetrahedron();
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (weights[i] <= 0) continue;
            if (kept != i) {
                for (int k = 0; k < 6; k++) w[6 * kept + k] = w[6 * i + k];
                weights[kept] = weights[i];
            }
            kept++;
        }
        count = kept;
        return nearest;
    }

    /** Returns a coordinate of the nearest place's point on the first core. */
    double onFirst(int axis) {
        double sum = 0;
        for (int i = 0; i < count; i++) sum += weights[i] * w[6 * i + 3 + axis];
        return sum;
    }

    private void segment(int i, int j) {
        int a = 6 * i, b = 6 * j;
        double ex = w[b] - w[a], ey = w[b + 1] - w[a + 1], ez = w[b + 2] - w[a + 2];
        double along = -(w[a] * ex + w[a + 1] * ey + w[a + 2] * ez), length = ex * ex + ey * ey + ez * ez;
        double t = along <= 0 ? 0 : along >= length ? 1 : along / length;
        offer(w[a] + t * ex, w[a + 1] + t * ey, w[a + 2] + t * ez, i, 1 - t, j, t, j, 0);
    }

    private void triangle(int i, int j, int k) {
        int a = 6 * i, b = 6 * j, c = 6 * k;
        double ux = w[b] - w[a], uy = w[b + 1] - w[a + 1], uz = w[b + 2] - w[a + 2];
        double vx = w[c] - w[a], vy = w[c + 1] - w[a + 1], vz = w[c + 2] - w[a + 2];
        double nx = uy * vz - uz * vy,
                ny = uz * vx - ux * vz,
                nz = ux * vy - uy * vx,
                area = nx * nx + ny * ny + nz * nz;
        double qx = w[a + 1] * nz - w[a + 2] * ny, qy = w[a + 2] * nx - w[a] * nz, qz = w[a] * ny - w[a + 1] * nx;
        double s = vx * qx + vy * qy + vz * qz, t = -(ux * qx + uy * qy + uz * qz);
        if (s > 0 && t > 0 && s + t < area) {
            double inverse = 1 / area, height = (nx * w[a] + ny * w[a + 1] + nz * w[a + 2]) * inverse;
            offer(nx * height, ny * height, nz * height, i, 1 - (s + t) * inverse, j, s * inverse, k, t * inverse);
            return;
        }
        if (t <= 0) segment(i, j);
        if (s <= 0) segment(i, k);
        if (s + t >= area) segment(j, k);
    }

    private void tetrahedron() {
        double v0 = volume(1, 2, 3),
                v1 = -volume(0, 2, 3),
                v2 = volume(0, 1, 3),
                v3 = -volume(0, 1, 2),
                whole = v0 + v1 + v2 + v3;
        boolean flat = Math.abs(whole) < 1e-18;
        if (flat || v0 * whole < 0) triangle(3, 1, 2);
        if (flat || v1 * whole < 0) triangle(3, 0, 2);
        if (flat || v2 * whole < 0) triangle(3, 0, 1);
        if (nearest < Double.MAX_VALUE) return;
        if (v3 * whole < 0) {
            triangle(2, 0, 1);
        } else {
            offer(0, 0, 0, 0, v0 / whole, 1, v1 / whole, 2, v2 / whole);
            weights[3] = v3 / whole;
        }
    }

    private double volume(int i, int j, int k) {
        int a = 6 * i, b = 6 * j, c = 6 * k;
        return w[a] * (w[b + 1] * w[c + 2] - w[b + 2] * w[c + 1])
                + w[a + 1] * (w[b + 2] * w[c] - w[b] * w[c + 2])
                + w[a + 2] * (w[b] * w[c + 1] - w[b + 1] * w[c]);
    }

    private void offer(double px, double py, double pz, int i, double wi, int j, double wj, int k, double wk) {
        double squared = px * px + py * py + pz * pz;
        if (squared >= nearest) return;
        nearest = squared;
        x = px;
        y = py;
        z = pz;
        weights[0] = 0;
        weights[1] = 0;
        weights[2] = 0;
        weights[3] = 0;
        weights[i] += wi;
        weights[j] += wj;
        weights[k] += wk;
    }
}
