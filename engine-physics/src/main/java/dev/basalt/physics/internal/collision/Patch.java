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

    /** Keeps at most four points: a deep one, the farthest from it, and the widest on either side of those two. */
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
            float x = p[4 * i] - p[0],
                    y = p[4 * i + 1] - p[1],
                    z = p[4 * i + 2] - p[2],
                    squared = x * x + y * y + z * z;
            if (squared > most) {
                most = squared;
                best = i;
            }
        }
        swap(1, best);
        float ex = p[4] - p[0], ey = p[5] - p[1], ez = p[6] - p[2];
        float sx = ny * ez - nz * ey, sy = nz * ex - nx * ez, sz = nx * ey - ny * ex;
        // Points within a hair of the line between the first two add nothing.
        float length = Maths.sqrt(most), least = Boxes.min(0.003f, 0.01f * length) * length + SAME_POINT * SAME_POINT;
        int kept = most > SAME_POINT * SAME_POINT ? 2 : 1;
        kept = keepWidest(kept, sx, sy, sz, least);
        count = keepWidest(kept, -sx, -sy, -sz, least);
    }

    private int keepWidest(int kept, float x, float y, float z, float least) {
        float[] p = points;
        int best = -1;
        float most = least;
        for (int i = kept; i < count; i++) {
            float width = x * (p[4 * i] - p[0]) + y * (p[4 * i + 1] - p[1]) + z * (p[4 * i + 2] - p[2]);
            if (width > most) {
                most = width;
                best = i;
            }
        }
        if (best < 0) return kept;
        swap(kept, best);
        return kept + 1;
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
