package dev.basalt.physics.internal.collision;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Pose;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** Any number of contact points that share a normal, laid out as in {@link Manifolds}. */
final class Patch {
    /** Lets a point that is a metre further out win over one that is this much deeper, so that ties do not flicker. */
    private static final float OUTWARD_BIAS = 0.01f;

    /** A point counts for half at this gap, in metres. */
    private static final float HALF_WEIGHT = 0.001f;

    private static final float SAME_POINT = 1e-4f;

    float nx, ny, nz;
    int count;
    float[] points = new float[4 * 16];
    int[] ids = new int[16];
    /** The smallest gap of any point. */
    float separation;

    void begin(float x, float y, float z) {
        nx = x;
        ny = y;
        nz = z;
        count = 0;
        separation = Float.MAX_VALUE;
    }

    void add(float x, float y, float z, float gap, int id) {
        if (count == ids.length) {
            points = Arrays.copyOf(points, 8 * count);
            ids = Arrays.copyOf(ids, 2 * count);
        }
        int at = 4 * count;
        points[at] = x;
        points[at + 1] = y;
        points[at + 2] = z;
        points[at + 3] = gap;
        ids[count++] = id;
        separation = Boxes.min(separation, gap);
    }

    /** Moves it from a frame into the world, and turns the normal round if the shapes were swapped. */
    void place(Pose frame, boolean swapped) {
        float sign = swapped ? -1 : 1, x = nx * sign, y = ny * sign, z = nz * sign;
        nx = frame.turnX(x, y, z);
        ny = frame.turnY(x, y, z);
        nz = frame.turnZ(x, y, z);
        for (int at = 0; at < 4 * count; at += 4) frame.place(points[at], points[at + 1], points[at + 2], points, at);
    }

    /**
     * Keeps at most four points: a deep one, the farthest from it, and twice the one that adds most area. Points count
     * for less as their gaps open, so that those which bear the load are not lost to ones that only might.
     */
    void reduce() {
        if (count < 2) return;
        float[] p = points;
        int best = 0;
        float most = -Float.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            float score =
                    OUTWARD_BIAS * (0.77f * p[4 * i] + 0.53f * p[4 * i + 1] + 0.35f * p[4 * i + 2]) - p[4 * i + 3];
            if (score > most) {
                most = score;
                best = i;
            }
        }
        swap(0, best);
        most = -1;
        for (int i = 1; i < count; i++) {
            float score = squaredDistance(i) * weight(i) * weight(i);
            if (score > most) {
                most = score;
                best = i;
            }
        }
        swap(1, best);
        float squared = squaredDistance(1), length = Maths.sqrt(squared);
        // Points within a hair of the line between two others add nothing.
        float least = Boxes.min(0.003f, 0.01f * length) * length + SAME_POINT * SAME_POINT;
        count = squared <= SAME_POINT * SAME_POINT ? 1 : !keepThird(least) ? 2 : !keepFourth(least) ? 3 : 4;
    }

    /** Leaves the first three points anticlockwise, if it finds one. */
    private boolean keepThird(float least) {
        int best = -1;
        float most = 0;
        for (int i = 2; i < count; i++) {
            float area = Math.abs(area(0, 1, i)), score = area * weight(i);
            if (area > least && score > most) {
                most = score;
                best = i;
            }
        }
        if (best < 0) return false;
        swap(2, best);
        if (area(0, 1, 2) < 0) swap(1, 2);
        return true;
    }

    private boolean keepFourth(float least) {
        int best = -1;
        float most = 0;
        for (int i = 3; i < count; i++) {
            float area = -Boxes.min(area(0, 1, i), Boxes.min(area(1, 2, i), area(2, 0, i))), score = area * weight(i);
            if (area > least && score > most) {
                most = score;
                best = i;
            }
        }
        if (best >= 0) swap(3, best);
        return best >= 0;
    }

    private float weight(int point) {
        return HALF_WEIGHT / (HALF_WEIGHT + Boxes.max(points[4 * point + 3] - Boxes.max(separation, 0), 0));
    }

    private float squaredDistance(int point) {
        float[] p = points;
        float x = p[4 * point] - p[0], y = p[4 * point + 1] - p[1], z = p[4 * point + 2] - p[2];
        return x * x + y * y + z * z;
    }

    /** Returns twice a triangle's area, which is positive if it runs anticlockwise about the normal. */
    private float area(int a, int b, int c) {
        float[] p = points;
        float ux = p[4 * b] - p[4 * a], uy = p[4 * b + 1] - p[4 * a + 1], uz = p[4 * b + 2] - p[4 * a + 2];
        float vx = p[4 * c] - p[4 * a], vy = p[4 * c + 1] - p[4 * a + 1], vz = p[4 * c + 2] - p[4 * a + 2];
        return nx * (uy * vz - uz * vy) + ny * (uz * vx - ux * vz) + nz * (ux * vy - uy * vx);
    }

    private void swap(int i, int j) {
        for (int k = 0; k < 4; k++) {
            float value = points[4 * i + k];
            points[4 * i + k] = points[4 * j + k];
            points[4 * j + k] = value;
        }
        IntArrays.swap(ids, i, j);
    }

    /** Appends it, once reduced, as a manifold. */
    void emit(Manifolds out) {
        int m = out.count++, first = Manifolds.MAX_POINTS * m;
        out.normals[3 * m] = nx;
        out.normals[3 * m + 1] = ny;
        out.normals[3 * m + 2] = nz;
        out.pointCount[m] = count;
        System.arraycopy(points, 0, out.points, 4 * first, 4 * count);
        System.arraycopy(ids, 0, out.ids, first, count);
    }
}
