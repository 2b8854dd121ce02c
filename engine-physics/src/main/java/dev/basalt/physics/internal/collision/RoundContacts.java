package dev.basalt.physics.internal.collision;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.Box;

/** Contact points for a pair of which at least one is a sphere, a capsule or a cylinder. */
final class RoundContacts {
    /** The cosine of the angle within which a face or an edge lies flat against the other shape: 2.5 degrees. */
    private static final float FLAT = 0.999f;

    private static final int NEAREST_POINT = 1 << 16;

    private final Distance distance = new Distance();
    private final Outline first = new Outline();
    private final Outline second = new Outline();

    /** Leaves the patch empty if the pieces are more than the margin apart. */
    void collide(Piece a, Piece b, float margin, Patch out) {
        Distance d = distance;
        float radii = a.radius + b.radius, gap = d.signed(a, b, margin + radii) - radii;
        out.count = 0;
        if (gap > margin) return;
        out.begin(d.nx, d.ny, d.nz);
        if (a.count > 1 && b.count > 1) spread(a, b, margin, out);
        if (out.count == 0 || out.separation > gap + 1e-3f) {
            if (out.count == 0) out.begin(d.nx, d.ny, d.nz);
            float middle = a.radius + gap / 2;
            out.add(
                    d.ax + middle * d.nx,
                    d.ay + middle * d.ny,
                    d.az + middle * d.nz,
                    gap,
                    a.count > 1 && b.count > 1 ? NEAREST_POINT : 0);
        }
    }

    boolean touch(Piece a, Piece b) {
        return distance.between(a, b, a.radius + b.radius) <= a.radius + b.radius;
    }

    /** Where the features that meet are flat against each other, finds the ends of what they share. */
    private void spread(Piece a, Piece b, float margin, Patch out) {
        float x = out.nx, y = out.ny, z = out.nz;
        first.towards(a, x, y, z);
        second.towards(b, -x, -y, -z);
        float flatA = first.count > 2 ? first.nx * x + first.ny * y + first.nz * z : 0;
        float flatB = second.count > 2 ? -(second.nx * x + second.ny * y + second.nz * z) : 0;
        if (flatA > FLAT && flatA + 1e-5f >= flatB) {
            second.press(b.radius, first, a.radius, false, margin, out);
        } else if (flatB > FLAT) {
            first.press(a.radius, second, b.radius, true, margin, out);
        } else {
            if (first.count > 2 && a.disc == 0) first.keepEdge(x, y, z);
            if (first.count == 2 && second.count == 2) alongside(a, b, margin, out);
        }
    }

    private void alongside(Piece a, Piece b, float margin, Patch out) {
        float[] p = first.p, q = second.p;
        float ux = p[3] - p[0],
                uy = p[4] - p[1],
                uz = p[5] - p[2],
                wx = q[3] - q[0],
                wy = q[4] - q[1],
                wz = q[5] - q[2];
        float uu = ux * ux + uy * uy + uz * uz,
                uw = ux * wx + uy * wy + uz * wz,
                un = ux * out.nx + uy * out.ny + uz * out.nz;
        if (uw * uw <= FLAT * FLAT * uu * (wx * wx + wy * wy + wz * wz) || un * un > (1 - FLAT * FLAT) * uu) return;
        second.clip(-ux, -uy, -uz, p, 0, 0);
        second.clip(ux, uy, uz, p, 3, 1);
        float x = out.nx - ux * un / uu,
                y = out.ny - uy * un / uu,
                z = out.nz - uz * un / uu,
                unit = 1 / Maths.sqrt(x * x + y * y + z * z);
        second.project(
                b.radius,
                x * unit,
                y * unit,
                z * unit,
                (x * p[0] + y * p[1] + z * p[2]) * unit + a.radius,
                false,
                margin,
                out);
    }

    /** Turns a contact with an edge to the normal of a face that the round shape grazes: see {@link Seams}. */
    static void smoothSeam(Piece hull, Piece round, Patch out) {
        if (out.count == 0) return;
        float graze = Seams.roundGraze(hull.innerRadius, round.innerRadius), most = 0;
        int best = -1;
        for (int f = 0; f < hull.faceCount; f++) {
            float facing = hull.facing(f, out.nx, out.ny, out.nz);
            if (facing <= 0 || Math.abs(hull.gap(f, round) - round.radius) > graze) continue;
            if (best >= 0
                    && Math.abs(hull.facing(
                                    f, hull.planes[4 * best], hull.planes[4 * best + 1], hull.planes[4 * best + 2]))
                            < Seams.ACROSS) {
                // It grazes two sides, as a polyhedron does at a seam, and neither may hold it back.
                out.count = 0;
                return;
            }
            if (facing <= most) continue;
            most = facing;
            best = f;
        }
        if (best < 0 || most > 0.99999f) return;
        // A point that stayed at the edge would lie ahead of a rolling shape's lowest, and kick it up.
        boolean lying = round.disc > 0
                && Math.abs(hull.facing(best, round.axisX, round.axisY, round.axisZ)) < Seams.ACROSS
                && Math.abs(out.nx * round.axisX + out.ny * round.axisY + out.nz * round.axisZ) < Seams.ACROSS;
        slidePoints(round, lying, out, 1);
        out.nx = hull.planes[4 * best];
        out.ny = hull.planes[4 * best + 1];
        out.nz = hull.planes[4 * best + 2];
        slidePoints(round, lying, out, -1);
    }

    /** Moves a patch's points from a round shape's surface in to its axis, or with a sign of -1 back out. */
    private static void slidePoints(Piece round, boolean lying, Patch patch, float sign) {
        float along = patch.nx * round.axisX + patch.ny * round.axisY + patch.nz * round.axisZ;
        float x = patch.nx - along * round.axisX,
                y = patch.ny - along * round.axisY,
                z = patch.nz - along * round.axisZ;
        float rim = lying ? round.disc / Maths.sqrt(x * x + y * y + z * z) : 0;
        for (int at = 0; at < 4 * patch.count; at += 4) {
            patch.points[at] += sign * (round.radius * patch.nx + rim * x);
            patch.points[at + 1] += sign * (round.radius * patch.ny + rim * y);
            patch.points[at + 2] += sign * (round.radius * patch.nz + rim * z);
        }
    }

    /** The common case of a ball against a box, in the box's frame. */
    static void boxAndBall(Box box, float x, float y, float z, float radius, float margin, Patch out) {
        float outX = Math.abs(x) - box.halfX, outY = Math.abs(y) - box.halfY, outZ = Math.abs(z) - box.halfZ;
        float nx = Math.max(outX, 0),
                ny = Math.max(outY, 0),
                nz = Math.max(outZ, 0),
                length = Maths.sqrt(nx * nx + ny * ny + nz * nz);
        float most = Math.max(outX, Math.max(outY, outZ)), gap = (length > 0 ? length : most) - radius;
        out.count = 0;
        if (gap > margin) return;
        float graze = Seams.roundGraze(box.innerRadius, radius);
        float face = length < Distance.TOUCHING ? most : Float.NaN;
        if (Math.abs(outX - radius) <= graze) face = outX;
        if (Math.abs(outZ - radius) <= graze) face = outZ;
        if (Math.abs(outY - radius) <= graze) face = outY;
        if (!Float.isNaN(face)) {
            nx = face == outX ? 1 : 0;
            ny = nx == 0 && face == outY ? 1 : 0;
            nz = 1 - nx - ny;
            length = 1;
        }
        out.begin(Math.copySign(nx / length, x), Math.copySign(ny / length, y), Math.copySign(nz / length, z));
        float back = radius + gap / 2;
        out.add(x - back * out.nx, y - back * out.ny, z - back * out.nz, gap, 0);
    }
}
