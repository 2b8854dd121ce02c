package dev.basalt.physics.internal.collision;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Boxes;

/**
 * The gap between the cores of two pieces, by the algorithm of Gilbert, Johnson and Keerthi. It works in doubles, which
 * keep the normal true for gaps far below a millimetre.
 */
final class Distance {
    /** Cores closer than this count as overlapping, since the direction between them is lost. */
    static final float TOUCHING = 1e-5f;

    private static final int MAX_STEPS = 40;
    private static final int DEPTH_REFINEMENTS = 6;

    /** The unit normal from the first core to the second, and the nearest point of the first. */
    float nx, ny, nz, ax, ay, az;

    private final Simplex simplex = new Simplex();
    private final Segments segments = new Segments();
    private float depth, bestX, bestY, bestZ;

    /**
     * Returns the gap, which is negative for an overlap. Beyond the limit it may be too small, and no point is found.
     */
    float signed(Piece a, Piece b, float limit) {
        float gap = between(a, b, limit);
        return gap > 0 ? gap : overlap(a, b);
    }

    /** Returns the gap as {@link #signed} does, or 0 and no normal for an overlap. */
    float between(Piece a, Piece b, float limit) {
        if (a.count > 2 || b.count > 2 || a.disc > 0 || b.disc > 0) return search(a, b, 0, 0, 0, limit);
        Segments s = segments;
        s.closest(a.v, 0, 3 * a.count - 3, b.v, 0, 3 * b.count - 3);
        float x = s.bx - s.ax, y = s.by - s.ay, z = s.bz - s.az, gap = Maths.sqrt(x * x + y * y + z * z);
        if (gap < TOUCHING) return 0;
        nx = x / gap;
        ny = y / gap;
        nz = z / gap;
        ax = s.ax;
        ay = s.ay;
        az = s.az;
        return gap;
    }

    private float search(Piece a, Piece b, double shiftX, double shiftY, double shiftZ, float limit) {
        Simplex s = simplex;
        s.count = 0;
        double x = b.centerX + shiftX - a.centerX,
                y = b.centerY + shiftY - a.centerY,
                z = b.centerZ + shiftZ - a.centerZ;
        double squared = Double.MAX_VALUE;
        for (int step = 0; step < MAX_STEPS; step++) {
            a.support(x, y, z);
            b.support(-x, -y, -z);
            double wx = b.supportX + shiftX - a.supportX,
                    wy = b.supportY + shiftY - a.supportY,
                    wz = b.supportZ + shiftZ - a.supportZ;
            double along = wx * x + wy * y + wz * z, length = x * x + y * y + z * z;
            if (along > 0 && along * along > length * limit * limit) {
                return Math.max((float) (along / Math.sqrt(length)), Math.nextUp(limit));
            }
            if (step > 0 && squared - along <= 1e-7 * squared) break;
            s.add(wx, wy, wz, a.supportX, a.supportY, a.supportZ);
            double next = s.solve();
            if (next < TOUCHING * TOUCHING || s.count == 4) return 0;
            x = s.x;
            y = s.y;
            z = s.z;
            boolean stalled = next >= squared;
            squared = next;
            if (stalled) break;
        }
        double gap = Math.sqrt(squared), unit = 1 / gap;
        nx = (float) (x * unit);
        ny = (float) (y * unit);
        nz = (float) (z * unit);
        ax = (float) s.onFirst(0);
        ay = (float) s.onFirst(1);
        az = (float) s.onFirst(2);
        return (float) gap;
    }

    /**
     * Takes the best of the likely ways out, then improves it: moving the second core just clear that way and measuring
     * the gap gives a direction that is no worse.
     */
    private float overlap(Piece a, Piece b) {
        depth = Float.MAX_VALUE;
        consider(a, b, 0, 1, 0);
        consider(a, b, b.centerX - a.centerX, b.centerY - a.centerY, b.centerZ - a.centerZ);
        considerSides(a, b, a, b, 1);
        considerSides(a, b, b, a, -1);
        float clearance = 0.01f * Boxes.min(a.innerRadius, b.innerRadius) + 10 * TOUCHING;
        ax = a.centerX;
        ay = a.centerY;
        az = a.centerZ;
        for (int i = 0; i < DEPTH_REFINEMENTS; i++) {
            float before = depth, shift = depth + clearance;
            if (search(a, b, bestX * shift, bestY * shift, bestZ * shift, Float.MAX_VALUE) <= 0) break;
            consider(a, b, nx, ny, nz);
            if (depth > before - TOUCHING) break;
        }
        nx = bestX;
        ny = bestY;
        nz = bestZ;
        return -depth;
    }

    private void considerSides(Piece a, Piece b, Piece own, Piece other, float sign) {
        for (int f = 0; f < own.faceCount; f++) {
            consider(a, b, sign * own.planes[4 * f], sign * own.planes[4 * f + 1], sign * own.planes[4 * f + 2]);
        }
        if (own.count != 2) return;
        considerBoth(a, b, own.axisX, own.axisY, own.axisZ);
        considerBoth(a, b, own.spokeX, own.spokeY, own.spokeZ);
        float x = other.centerX - own.centerX, y = other.centerY - own.centerY, z = other.centerZ - own.centerZ;
        float along = x * own.axisX + y * own.axisY + z * own.axisZ;
        considerBoth(a, b, x - along * own.axisX, y - along * own.axisY, z - along * own.axisZ);
        if (other.count == 2) considerAcross(a, b, own, other.v, 0, 3);
        int[] edges = other.topology.edges();
        for (int e = 0; other.faceCount > 0 && e < edges.length; e += 4) {
            considerAcross(a, b, own, other.v, 3 * edges[e], 3 * edges[e + 1]);
        }
    }

    private void considerAcross(Piece a, Piece b, Piece own, float[] v, int from, int to) {
        float x = v[to] - v[from], y = v[to + 1] - v[from + 1], z = v[to + 2] - v[from + 2];
        considerBoth(a, b, y * own.axisZ - z * own.axisY, z * own.axisX - x * own.axisZ, x * own.axisY - y * own.axisX);
    }

    private void considerBoth(Piece a, Piece b, float x, float y, float z) {
        consider(a, b, x, y, z);
        consider(a, b, -x, -y, -z);
    }

    private void consider(Piece a, Piece b, float x, float y, float z) {
        float length = Maths.sqrt(x * x + y * y + z * z);
        if (length < TOUCHING) return;
        float ux = x / length, uy = y / length, uz = z / length, overlap = a.reach(ux, uy, uz) + b.reach(-ux, -uy, -uz);
        if (overlap >= depth) return;
        depth = overlap;
        bestX = ux;
        bestY = uy;
        bestZ = uz;
    }
}
