package dev.basalt.physics.internal.collision;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Hull;

/**
 * Contact points for two polyhedra, either of which may be a triangle, by separating axes: the planes of both, then the
 * pairs of edges that are near enough to matter.
 */
final class HullContacts {
    /** How much better an axis must be to replace the one that is preferred, in metres. */
    static final float PREFERENCE = 5e-4f;
    /** The cosine within which crossing edges are treated as a face, which gives more points. */
    static final float NEARLY_FACE = 0.995f;

    /** Up to this depth, a face that has the nearest vertex over it is taken without trying the edges. */
    static final float SHALLOW = 0.004f;

    static final int EDGES = 1 << 17;

    /** A face that separated the pair, as 1 + 2 * face + (1 if it is the second's), or 0. */
    int cache;

    private final Outline reference = new Outline();
    private final Outline incident = new Outline();
    private final Segments segments = new Segments();
    private final float[] gapsA = new float[Hull.MAX_FACES];
    private final float[] gapsB = new float[Hull.MAX_FACES];
    private final int[] nearA = new int[3 * Hull.MAX_VERTICES];
    private final int[] nearB = new int[3 * Hull.MAX_VERTICES];
    private float edgeGap, edgeX, edgeY, edgeZ;
    private int edgeA, edgeB;

    void collide(Piece a, Piece b, float margin, int lastCache, Patch out) {
        out.count = 0;
        cache = lastCache;
        if (lastCache > 0) {
            int face = (lastCache - 1) >> 1;
            Piece owner = (lastCache & 1) == 1 ? a : b;
            if (face < owner.faceCount && owner.gap(face, owner == a ? b : a) > margin) return;
        }
        int faceA = bestFace(a, b, margin, gapsA);
        cache = 1 + 2 * faceA;
        if (gapsA[faceA] > margin) return;
        int faceB = bestFace(b, a, margin, gapsB);
        cache = 2 + 2 * faceB;
        if (gapsB[faceB] > margin) return;
        cache = 0;
        boolean reversed = gapsB[faceB] > gapsA[faceA] + PREFERENCE;
        float faceGap = reversed ? gapsB[faceB] : gapsA[faceA];
        if (reversed) {
            press(b, faceB, a, true, margin, out);
        } else {
            press(a, faceA, b, false, margin, out);
        }

        if (out.separation > faceGap + PREFERENCE || faceGap < -SHALLOW) {
            findEdges(a, faceA, b, faceB, margin + Math.abs(faceGap));
            if (edgeGap > margin) {
                out.count = 0;
                return;
            }
            boolean likeFace = out.count > 0
                    && out.nx * edgeX + out.ny * edgeY + out.nz * edgeZ > NEARLY_FACE
                    && out.separation > edgeGap - 4 * PREFERENCE;
            if (edgeGap > faceGap + PREFERENCE && !likeFace) {
                int[] ea = a.topology.edges(), eb = b.topology.edges();
                segments.closest(a.v, 3 * ea[edgeA], 3 * ea[edgeA + 1], b.v, 3 * eb[edgeB], 3 * eb[edgeB + 1]);
                segments.contact(edgeX, edgeY, edgeZ, edgeGap, EDGES | (edgeA << 6) | (edgeB >> 2), out);
            }
        }
        float graze = Seams.graze(a.innerRadius, b.innerRadius);
        if (out.count > 0 && (grazes(a, gapsA, graze, out) || grazes(b, gapsB, graze, out))) out.count = 0;
    }

    /** Makes the points of another piece against one face. */
    void press(Piece owner, int face, Piece other, boolean reversed, float margin, Patch out) {
        reference.face(owner, face);
        incident.towards(other, -reference.nx, -reference.ny, -reference.nz);
        incident.press(other.radius, reference, 0, reversed, margin, out);
    }

    private static boolean grazes(Piece piece, float[] gaps, float graze, Patch patch) {
        for (int f = 0; f < piece.faceCount; f++) {
            if (Math.abs(gaps[f]) < graze && Math.abs(piece.facing(f, patch.nx, patch.ny, patch.nz)) < Seams.ACROSS) {
                return true;
            }
        }
        return false;
    }

    private static int bestFace(Piece owner, Piece other, float margin, float[] gaps) {
        float[] planes = owner.planes, v = other.v;
        int best = 0, end = 3 * other.count;
        for (int f = 0; f < owner.faceCount; f++) {
            float x = planes[4 * f], y = planes[4 * f + 1], z = planes[4 * f + 2], offset = planes[4 * f + 3];
            float least = x * other.centerX + y * other.centerY + z * other.centerZ;
            // A face that the other's centre is already too far behind can be neither the best nor grazed.
            if (f == 0 || least - offset > Boxes.min(gaps[best], -0.01f)) {
                for (int i = 0; i < end; i += 3) least = Boxes.min(least, x * v[i] + y * v[i + 1] + z * v[i + 2]);
            }
            gaps[f] = least - offset;
            if (gaps[f] > margin) return f;
            if (gaps[f] > gaps[best]) best = f;
        }
        return best;
    }

    private void findEdges(Piece a, int faceA, Piece b, int faceB, float range) {
        edgeGap = -Float.MAX_VALUE;
        int countA = near(a, b, faceB, range, nearA), countB = near(b, a, faceA, range, nearB);
        int[] ea = a.topology.edges(), eb = b.topology.edges();
        float[] v = a.v;
        for (int i = 0; i < countA; i++) {
            int e = nearA[i], from = 3 * ea[e], to = 3 * ea[e + 1];
            float x = v[to] - v[from], y = v[to + 1] - v[from + 1], z = v[to + 2] - v[from + 2];
            for (int j = 0; j < countB; j++) {
                int g = nearB[j];
                float left = b.facing(eb[g + 2], x, y, z), right = b.facing(eb[g + 3], x, y, z);
                if (left * right < 0) considerEdges(a, e, x, y, z, b, g, Math.abs(right), Math.abs(left));
            }
        }
    }

    /** Tries the one direction between the normals beside the second's edge that is square to the first's edge. */
    private void considerEdges(Piece a, int e, float x, float y, float z, Piece b, int g, float left, float right) {
        int[] ea = a.topology.edges(), eb = b.topology.edges();
        float[] p = b.planes, q = a.planes;
        int l = 4 * eb[g + 2], r = 4 * eb[g + 3];
        float nx = -(left * p[l] + right * p[r]),
                ny = -(left * p[l + 1] + right * p[r + 1]),
                nz = -(left * p[l + 2] + right * p[r + 2]);
        // The first's edge must be its outermost part that way: both of its faces fall away.
        float cx = y * nz - z * ny, cy = z * nx - x * nz, cz = x * ny - y * nx;
        int f1 = 4 * ea[e + 2], f2 = 4 * ea[e + 3];
        if (q[f1] * cx + q[f1 + 1] * cy + q[f1 + 2] * cz > 0 || q[f2] * cx + q[f2 + 1] * cy + q[f2 + 2] * cz < 0) {
            return;
        }
        float squared = nx * nx + ny * ny + nz * nz;
        if (squared < 1e-8f * (x * x + y * y + z * z)) return;
        float unit = 1 / Maths.sqrt(squared);
        float gap = (b.along(eb[g], nx, ny, nz) - a.along(ea[e], nx, ny, nz)) * unit;
        if (gap <= edgeGap) return;
        edgeGap = gap;
        edgeX = nx * unit;
        edgeY = ny * unit;
        edgeZ = nz * unit;
        edgeA = e;
        edgeB = g;
    }

    /** Lists the edges of a piece that come within range of a face of the other. */
    private static int near(Piece piece, Piece other, int face, float range, int[] out) {
        float x = other.planes[4 * face],
                y = other.planes[4 * face + 1],
                z = other.planes[4 * face + 2],
                limit = other.planes[4 * face + 3] + range + PREFERENCE;
        long close = 0;
        for (int i = 0; i < piece.count; i++) {
            if (piece.along(i, x, y, z) <= limit) close |= 1L << i;
        }
        int[] edges = piece.topology.edges();
        int count = 0;
        for (int e = 0; e < edges.length; e += 4) {
            out[count] = e;
            count += (int) (((close >>> edges[e]) | (close >>> edges[e + 1])) & 1);
        }
        return count;
    }
}
