package dev.basalt.physics.internal.collision;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.HeightField;
import dev.basalt.physics.internal.geometry.Surface;
import org.joml.Vector3f;

/**
 * Contact points between a convex piece and one triangle of a surface. A contact with an edge or a corner counts only
 * if the surface really ends or bends away there; otherwise the triangle acts with its face alone. A height field is
 * taken to go on beyond its border, as terrain in cells does.
 */
final class TriangleContacts {
    /** How much deeper than a hidden contact the face's may be, and still replace it. */
    private static final float SHALLOW = 0.03f;

    private final HullContacts hulls;
    private final RoundContacts rounds;
    private final Piece triangle = new Piece();
    private final float[] wing = new float[3];
    private final Vector3f edge = new Vector3f();
    private final Vector3f across = new Vector3f();

    TriangleContacts(HullContacts hulls, RoundContacts rounds) {
        this.hulls = hulls;
        this.rounds = rounds;
    }

    /** Fills the patch in the surface's frame, with the normal leaving the surface. */
    void collide(Surface surface, int index, Piece body, float margin, Patch out) {
        Piece t = triangle;
        t.setTriangle(surface, index);
        out.count = 0;
        int face = t.facing(0, body.centerX, body.centerY, body.centerZ) >= t.planes[3] ? 0 : 1;
        if (surface instanceof HeightField field && face == 1) {
            if (field.triangleAt(body.centerX, body.centerZ) == index) liftOut(body, out);
            return;
        }
        float gap = t.gap(face, body) - body.radius;
        if (gap > margin) return;
        int deepest = body.extreme;
        if (gap > -2 * HullContacts.SHALLOW
                && body.disc == 0
                && over(body.v, 3 * deepest, Seams.graze(body.innerRadius, body.innerRadius))) {
            hulls.press(t, face, body, false, margin, out);
        } else if (!beside(body, margin)) {
            if (body.faceCount > 0) {
                hulls.collide(t, body, margin, 0, out);
            } else {
                rounds.collide(t, body, margin, out);
            }
            if (out.count > 0
                    && t.facing(face, out.nx, out.ny, out.nz) < 0.999999f
                    && hidden(surface, index, body, out)) {
                float found = Boxes.min(out.separation, 0);
                hulls.press(t, face, body, false, margin, out);
                // Far below the plane, the body is beside a rim that another triangle answers for.
                if (out.separation < found - SHALLOW) out.count = 0;
            } else if (body.faceCount == 0) {
                RoundContacts.smoothSeam(t, body, out);
            }
        }
        // The body's own vertices keep their ids as it slides from one triangle to the next.
        for (int i = 0; i < out.count; i++) {
            if (out.ids[i] >= Outline.CUT) out.ids[i] += (index + 1) * 0x9E3779B1;
        }
    }

    /** Pushes a body whose centre is underground up to the triangle above it. */
    private void liftOut(Piece body, Patch out) {
        float[] p = triangle.planes;
        float gap = triangle.gap(0, body) - body.radius;
        out.begin(p[0], p[1], p[2]);
        out.add(body.centerX, body.centerY, body.centerZ, gap, 0);
    }

    /** Returns whether a point projects into the triangle, further than an inset from its edges. */
    private boolean over(float[] point, int at, float inset) {
        float[] v = triangle.v, n = triangle.planes;
        for (int a = 6, b = 0; b < 9; a = b, b += 3) {
            float ex = v[b] - v[a], ey = v[b + 1] - v[a + 1], ez = v[b + 2] - v[a + 2];
            float outside = (ey * n[2] - ez * n[1]) * (point[at] - v[a])
                    + (ez * n[0] - ex * n[2]) * (point[at + 1] - v[a + 1])
                    + (ex * n[1] - ey * n[0]) * (point[at + 2] - v[a + 2]);
            if (outside > 0 || outside * outside < inset * inset * (ex * ex + ey * ey + ez * ez)) return false;
        }
        return true;
    }

    /** Returns whether the body is clear of the triangle beyond one of its edges. */
    private boolean beside(Piece body, float margin) {
        float[] v = triangle.v, n = triangle.planes;
        for (int a = 6, b = 0; b < 9; a = b, b += 3) {
            float ex = v[b] - v[a], ey = v[b + 1] - v[a + 1], ez = v[b + 2] - v[a + 2];
            float x = ez * n[1] - ey * n[2], y = ex * n[2] - ez * n[0], z = ey * n[0] - ex * n[1];
            float outside = x * v[a] + y * v[a + 1] + z * v[a + 2] - body.reach(x, y, z), clear = margin + body.radius;
            if (outside > 0 && outside * outside > clear * clear * (x * x + y * y + z * z)) return true;
        }
        return false;
    }

    /** Returns whether a neighbour stands in front of the edge or corner that the patch's normal leaves from. */
    private boolean hidden(Surface surface, int index, Piece body, Patch patch) {
        Piece t = triangle;
        float x = patch.nx, y = patch.ny, z = patch.nz, top = t.reach(x, y, z);
        int corner = t.extreme, next = (corner + 1) % 3, previous = (corner + 2) % 3;
        float dropNext = top - t.along(next, x, y, z), dropPrevious = top - t.along(previous, x, y, z);
        int other = dropNext <= dropPrevious ? next : previous;
        float[] v = t.v;
        float length = Maths.length(
                v[3 * other] - v[3 * corner],
                v[3 * other + 1] - v[3 * corner + 1],
                v[3 * other + 2] - v[3 * corner + 2]);
        // A normal that is nearly square to an edge belongs to that edge, whose far end may run into a wall.
        if (Boxes.min(dropNext, dropPrevious) >= Surface.HIDING_SLOPE * length) {
            return surface.cornerHidden(index, corner, x, y, z);
        }
        if (!surface.wing(index, other == next ? corner : previous, wing)) return surface instanceof HeightField;
        edge.set(
                        v[3 * other] - v[3 * corner],
                        v[3 * other + 1] - v[3 * corner + 1],
                        v[3 * other + 2] - v[3 * corner + 2])
                .div(length);
        across.set(wing[0] - v[3 * corner], wing[1] - v[3 * corner + 1], wing[2] - v[3 * corner + 2]);
        Vector3f side = edge.cross(across, across).normalize();
        if (side.cross(edge, edge).dot(x, y, z) > Surface.HIDING_SLOPE) return true;
        if (body.faceCount > 0 || Math.abs(t.facing(0, side.x, side.y, side.z)) > Seams.ACROSS) return false;
        // A round body that grazes the face beyond a sharp edge is at a seam, which that face's triangle smooths.
        if (side.dot(x, y, z) < 0) side.negate();
        float gap = -body.reach(-side.x, -side.y, -side.z) - body.radius - t.along(corner, side.x, side.y, side.z);
        return Math.abs(gap) <= Seams.roundGraze(body.innerRadius, body.innerRadius);
    }
}
