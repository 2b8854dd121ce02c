package dev.basalt.physics.internal.collision;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Hull;

/** The part of a piece's core that faces some way: a point, a segment or a convex polygon. It can be clipped. */
final class Outline {
    /** Marks a point that clipping made. An id without it is the index of the piece's own vertex. */
    static final int CUT = 1 << 14;
    /** Marks a point of the first shape against a face of the second. */
    static final int REVERSED = 1 << 15;

    private static final int CAPACITY = 2 * Hull.MAX_VERTICES + 8;
    /** Corners this close outside a side are kept whole, so that aligned faces keep their ids. */
    private static final float SLACK = 2e-4f;

    private static final float DIAGONAL = 0.70710677f;
    private static final float[] OCTAGON = {1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL};
    /** The sine of the tilt below which a cylinder stands on corners that turn with it. */
    private static final float UPRIGHT = 0.01f;

    int count;
    float[] p = new float[3 * CAPACITY];
    int[] ids = new int[CAPACITY];
    /** A polygon's outward normal. */
    float nx, ny, nz;

    /** Names the edge that leaves each point. */
    private int[] edges = new int[CAPACITY];

    private float[] spareP = new float[3 * CAPACITY];
    private int[] spareIds = new int[CAPACITY];
    private int[] spareEdges = new int[CAPACITY];
    private final float[] heights = new float[CAPACITY];

    /** Becomes the feature of a piece that faces a unit direction. */
    void towards(Piece piece, float x, float y, float z) {
        count = 0;
        if (piece.faceCount > 0) {
            face(piece, piece.faceTowards(x, y, z));
        } else if (piece.disc > 0) {
            ofCylinder(piece, x, y, z);
        } else {
            for (int i = 0; i < piece.count; i++) add(piece.v[3 * i], piece.v[3 * i + 1], piece.v[3 * i + 2], i);
        }
    }

    void face(Piece piece, int face) {
        int[] start = piece.topology.faceStart(), corners = piece.topology.corners();
        float[] v = piece.v;
        count = 0;
        for (int i = start[face]; i < start[face + 1]; i++) {
            add(v[3 * corners[i]], v[3 * corners[i] + 1], v[3 * corners[i] + 2], corners[i]);
        }
        nx = piece.planes[4 * face];
        ny = piece.planes[4 * face + 1];
        nz = piece.planes[4 * face + 2];
    }

    private void ofCylinder(Piece c, float x, float y, float z) {
        float along = x * c.axisX + y * c.axisY + z * c.axisZ;
        float ux = x - along * c.axisX,
                uy = y - along * c.axisY,
                uz = z - along * c.axisZ,
                tilt = Maths.sqrt(ux * ux + uy * uy + uz * uz);
        float scale = tilt < UPRIGHT ? c.disc : c.disc / tilt;
        if (tilt < UPRIGHT) {
            ux = c.spokeX;
            uy = c.spokeY;
            uz = c.spokeZ;
        }
        ux *= scale;
        uy *= scale;
        uz *= scale;
        if (tilt > DIAGONAL) {
            for (int i = 0; i < 2; i++) add(c.v[3 * i] + ux, c.v[3 * i + 1] + uy, c.v[3 * i + 2] + uz, i);
            return;
        }
        int end = along > 0 ? 1 : 0;
        float sign = along > 0 ? 1 : -1;
        nx = sign * c.axisX;
        ny = sign * c.axisY;
        nz = sign * c.axisZ;
        float wx = ny * uz - nz * uy, wy = nz * ux - nx * uz, wz = nx * uy - ny * ux;
        for (int i = 0; i < 8; i++) {
            float cos = OCTAGON[i], sin = OCTAGON[(i + 6) & 7];
            add(
                    c.v[3 * end] + cos * ux + sin * wx,
                    c.v[3 * end + 1] + cos * uy + sin * wy,
                    c.v[3 * end + 2] + cos * uz + sin * wz,
                    end + 2 * i);
        }
    }

    private void add(float x, float y, float z, int id) {
        p[3 * count] = x;
        p[3 * count + 1] = y;
        p[3 * count + 2] = z;
        ids[count] = id;
        edges[count++] = id;
    }

    /** Shrinks a polygon to the edge that lies farthest in a direction. */
    void keepEdge(float x, float y, float z) {
        int best = 0;
        float most = -Float.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            int a = 3 * i, b = 3 * ((i + 1) % count);
            float along = Boxes.min(p[a] * x + p[a + 1] * y + p[a + 2] * z, p[b] * x + p[b + 1] * y + p[b + 2] * z);
            if (along > most) {
                most = along;
                best = i;
            }
        }
        int next = (best + 1) % count, nextId = ids[next];
        float endX = p[3 * next], endY = p[3 * next + 1], endZ = p[3 * next + 2];
        count = 0;
        add(p[3 * best], p[3 * best + 1], p[3 * best + 2], ids[best]);
        add(endX, endY, endZ, nextId);
    }

    /**
     * Makes contact points from what of this outline lies over a polygon. The patch's normal is the polygon's, or its
     * opposite if the polygon belongs to the second shape.
     */
    void press(float radius, Outline face, float faceRadius, boolean reversed, float margin, Patch out) {
        float[] f = face.p;
        float x = face.nx, y = face.ny, z = face.nz;
        for (int i = 0, previous = face.count - 1; i < face.count && count > 0; previous = i++) {
            int a = 3 * previous, b = 3 * i;
            float ex = f[b] - f[a], ey = f[b + 1] - f[a + 1], ez = f[b + 2] - f[a + 2];
            clip(ey * z - ez * y, ez * x - ex * z, ex * y - ey * x, f, a, face.ids[previous]);
        }
        project(radius, x, y, z, x * f[0] + y * f[1] + z * f[2] + faceRadius, reversed, margin, out);
    }

    /** Makes a contact point of each point whose surface is within a margin of a plane. */
    void project(float radius, float x, float y, float z, float offset, boolean reversed, float margin, Patch out) {
        float sign = reversed ? -1 : 1;
        out.begin(sign * x, sign * y, sign * z);
        for (int i = 0; i < count; i++) {
            float gap = x * p[3 * i] + y * p[3 * i + 1] + z * p[3 * i + 2] - offset - radius, back = radius + gap / 2;
            if (gap <= margin) {
                out.add(
                        p[3 * i] - back * x,
                        p[3 * i + 1] - back * y,
                        p[3 * i + 2] - back * z,
                        gap,
                        reversed ? ids[i] | REVERSED : ids[i]);
            }
        }
    }

    /** Cuts away what lies in front of a plane, whose normal need not have unit length. */
    void clip(float x, float y, float z, float[] origin, int at, int side) {
        float[] from = p, h = heights;
        float ox = origin[at], oy = origin[at + 1], oz = origin[at + 2], highest = 0;
        int n = count;
        for (int i = 0; i < n; i++) {
            h[i] = x * (from[3 * i] - ox) + y * (from[3 * i + 1] - oy) + z * (from[3 * i + 2] - oz);
            highest = Math.max(highest, h[i]);
        }
        if (highest == 0) return;
        float slack = SLACK * Maths.sqrt(x * x + y * y + z * z);
        if (highest <= slack) return;
        int[] fromIds = ids, fromEdges = edges;
        p = spareP;
        ids = spareIds;
        edges = spareEdges;
        spareP = from;
        spareIds = fromIds;
        spareEdges = fromEdges;
        count = 0;
        for (int i = 0; i < n && count < CAPACITY - 1; i++) {
            int a = 3 * i, next = i + 1 == n ? 0 : i + 1, b = 3 * next;
            boolean inside = h[i] <= slack;
            if (inside) {
                add(from[a], from[a + 1], from[a + 2], fromIds[i]);
                edges[count - 1] = fromEdges[i];
            }
            if (inside == (h[next] <= slack) || (n == 2 && i == 1)) continue;
            float t = Maths.clamp(h[i] / (h[i] - h[next]), 0, 1);
            add(
                    from[a] + t * (from[b] - from[a]),
                    from[a + 1] + t * (from[b + 1] - from[a + 1]),
                    from[a + 2] + t * (from[b + 2] - from[a + 2]),
                    CUT | (fromEdges[i] << 7) | side);
            edges[count - 1] = inside && n > 2 ? Hull.MAX_VERTICES + side : fromEdges[i];
        }
    }
}
