package dev.basalt.physics.internal.collision;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.geometry.AabbTree;
import dev.basalt.physics.internal.geometry.Beam;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Compound;
import dev.basalt.physics.internal.geometry.Convex;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Plane;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.Sphere;
import dev.basalt.physics.internal.geometry.Surface;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * When a moving shape first meets a still one. Each round takes the plane that separates the two now, and advances to
 * when the mover reaches that plane; without rotation that never passes the first touch.
 */
public final class TimeOfImpact {
    /** The fraction that means no hit. */
    public static final float MISS = 1;

    /** How far short of touching a body is stopped, which leaves it within the margin of the next step's contacts. */
    private static final float BODY_GAP = 0.005f;
    /** The share of its inner radius by which a body may sink into what it already touches. */
    private static final float SINKING = 0.5f;

    /** A cast that starts no deeper than this only touches, as a body at rest does. */
    private static final float RESTING_OVERLAP = 0.005f;

    private static final int MAX_ROUNDS = 30;

    /** The normal, which points at the mover, and the touching point on the still shape, in world space. */
    public float normalX, normalY, normalZ, pointX, pointY, pointZ;
    /** The triangle or the compound's part that was hit. */
    public int part;

    private final Motion motion = new Motion();
    private final Distance distance = new Distance();
    private final Piece still = new Piece();
    private final Piece moved = new Piece();
    /** The mover at the start of its move and, if it is a body, at the end. */
    private final Piece atStart = new Piece();

    private final Piece atEnd = new Piece();
    private final Pose relative = new Pose();
    private final Parts parts = new Parts();
    private final Beam beam = new Beam();
    private final IntArrayList nearby = new IntArrayList();
    private final float[] box = new float[12];
    private final AabbTree.Target triangleTarget = this::hitTriangle;

    private Convex mover = new Sphere(1);
    private @Nullable Pose moverPart;
    private Pose frame = new Pose();
    private @Nullable Surface surface;
    private boolean body;
    private float gap, tolerance, earliest;

    /**
     * Sweeps a body between two poses of seven floats, and returns the fraction at which to stop it, or {@link #MISS}.
     * What it touches from the start stops it only before it would sink in deeply, so sliding goes on.
     */
    public float sweep(
            Geometry moving, float[] from, int fromAt, float[] to, int toAt, Geometry other, Pose otherPose) {
        motion.set(moving, from, fromAt, to, toAt);
        body = true;
        gap = BODY_GAP;
        tolerance = BODY_GAP / 4;
        return search(moving, other, otherPose, MISS);
    }

    /** Stores the pose that a body has at a fraction of its sweep. The destination may be either end. */
    public void poseAt(Geometry moving, float[] from, float[] to, float fraction, float[] dest) {
        motion.set(moving, from, 0, to, 0);
        motion.store(fraction, dest);
    }

    /** Sets the move for the following calls of {@link #cast}: from a pose of seven floats, by an offset. */
    public void aim(Geometry moving, float[] pose, float dx, float dy, float dz) {
        motion.set(moving, pose, 0, pose, 0);
        motion.dx = dx;
        motion.dy = dy;
        motion.dz = dz;
    }

    /**
     * Returns the fraction at which the shape comes within a clearance of another while approaching it, or the limit if
     * that is sooner. With no clearance and a real overlap from the start, the fraction is 0 and the normal opposes the
     * move.
     */
    public float cast(Geometry moving, float clearance, Geometry other, Pose otherPose, float limit) {
        body = false;
        tolerance = 1e-4f;
        gap = clearance;
        return search(moving, other, otherPose, limit);
    }

    private float search(Geometry moving, Geometry other, Pose otherPose, float limit) {
        earliest = limit;
        if (moving instanceof Compound compound) {
            for (int i = 0; i < compound.parts.length; i++) {
                if (compound.parts[i] instanceof Convex convex) against(convex, compound.poses[i], other, otherPose);
            }
        } else if (moving instanceof Convex convex) {
            against(convex, null, other, otherPose);
        }
        return earliest;
    }

    private void against(Convex convex, @Nullable Pose within, Geometry other, Pose pose) {
        mover = convex;
        moverPart = within;
        frame = pose;
        atStart.setVertices(mover, relative.relative(frame, motion.at(0, moverPart)));
        if (body) atEnd.setVertices(mover, relative.relative(frame, motion.at(1, moverPart)));
        if (other instanceof Compound compound) {
            sweptBox();
            parts.found.clear();
            compound.tree.query(box, 0, parts.found);
            for (int i = 0; i < parts.found.size(); i++) {
                float before = earliest;
                against(convex, within, parts.select(compound, pose, parts.found.getInt(i)), parts.pose);
                if (earliest < before) part = parts.found.getInt(i);
            }
        } else if (other instanceof Surface triangles) {
            surface = triangles;
            sweptBox();
            triangles.sweep(beam, box, nearby, triangleTarget);
        } else {
            if (other instanceof Convex solid) still.set(solid);
            if (advance(other instanceof Plane)) part = 0;
        }
    }

    /** Finds the box of the whole move in the still shape's frame, and a beam that carries the mover's box along it. */
    private void sweptBox() {
        float[] b = box;
        mover.bounds(relative.relative(frame, motion.at(0, moverPart)), b, 0);
        Boxes.grow(b, motion.swing + gap + tolerance);
        float dx = frame.backX(motion.dx, motion.dy, motion.dz),
                dy = frame.backY(motion.dx, motion.dy, motion.dz),
                dz = frame.backZ(motion.dx, motion.dy, motion.dz);
        float x = (b[0] + b[3]) / 2,
                y = (b[1] + b[4]) / 2,
                z = (b[2] + b[5]) / 2,
                hx = b[3] - x,
                hy = b[4] - y,
                hz = b[5] - z;
        beam.set(x, y, z, dx, dy, dz, earliest).widen(hx, hy, hz);
        Boxes.around(x + earliest * dx, y + earliest * dy, z + earliest * dz, hx, hy, hz, b, 6);
        Boxes.union(b, 0, b, 6, b, 0);
    }

    private boolean hitTriangle(int triangle, Beam ray) {
        still.setTriangle(Objects.requireNonNull(surface), triangle);
        if (!advance(false)) return false;
        part = triangle;
        ray.limit = earliest;
        return true;
    }

    /** Lowers {@link #earliest} if the mover meets the still piece, or the ground plane, before it. */
    private boolean advance(boolean plane) {
        if (!plane && (body ? staysOutside() : staysClear())) return false;
        Distance d = distance;
        float radii = mover.radius + (plane ? 0 : still.radius), t = 0;
        // Cores must stay apart for there to be a normal.
        float target = Math.max(radii + gap, 2 * tolerance);
        place(0);
        float apart = measure(plane);
        if (body && apart < target + tolerance) {
            // Already touching: follow only a ball at the mover's centre, which a contact will have slowed if it can.
            return advanceCore(plane);
        }
        if (apart <= 0 && !plane) {
            moved.set(mover, relative);
            apart = d.signed(still, moved, Float.MAX_VALUE);
        }
        if (gap == 0 && apart - radii < -RESTING_OVERLAP) return overlapping();
        for (int round = 0; round < MAX_ROUNDS; round++) {
            float nx = d.nx, ny = d.ny, nz = d.nz, wall = plane ? 0 : still.reach(nx, ny, nz);
            float closing = -(frame.turnX(nx, ny, nz) * motion.dx
                    + frame.turnY(nx, ny, nz) * motion.dy
                    + frame.turnZ(nx, ny, nz) * motion.dz);
            if (apart < target + tolerance) {
                if (!body && closing <= 1e-4f * Maths.length(motion.dx, motion.dy, motion.dz)) return false;
                break;
            }
            if (motion.swing == 0) {
                if (apart - closing * (earliest - t) >= target) return false;
                t += (apart - target) / closing;
            } else {
                t = reachWall(t, apart, nx, ny, nz, wall, target, closing);
            }
            if (t >= earliest) return false;
            place(t);
            apart = measure(plane);
        }
        return record(t, plane ? 0 : still.radius);
    }

    /** Returns whether a body at most grazes the plane of some face, as when it slides onto the next flush piece. */
    private boolean staysOutside() {
        // What turns fast can be clear at both ends and deep inside between them. Rolling does not count.
        float ax = atEnd.axisX - atStart.axisX, ay = atEnd.axisY - atStart.axisY, az = atEnd.axisZ - atStart.axisZ;
        float swing = mover.vertices.length > 6 ? motion.swing : Maths.length(ax, ay, az) * mover.outerRadius;
        if (!(mover instanceof Sphere) && swing > mover.outerRadius / 2) return false;
        float least = mover.radius - Seams.graze(mover.innerRadius, still.innerRadius);
        for (int face = 0; face < still.faceCount; face++) {
            if (still.gap(face, atStart) > least && still.gap(face, atEnd) > least) return true;
        }
        return false;
    }

    /** Returns whether a cast keeps its clearance from a face of a triangle or a box, as a walker does from floors. */
    private boolean staysClear() {
        if (still.faceCount == 0 || still.faceCount > 6) return false;
        float dx = frame.backX(motion.dx, motion.dy, motion.dz),
                dy = frame.backY(motion.dx, motion.dy, motion.dz),
                dz = frame.backZ(motion.dx, motion.dy, motion.dz);
        float least = mover.radius + Math.max(gap - 2 * tolerance, 3 * tolerance);
        for (int face = 0; face < still.faceCount; face++) {
            float nearing = Boxes.min(earliest * still.facing(face, dx, dy, dz), 0);
            if (still.gap(face, atStart) + nearing > least) return true;
        }
        return false;
    }

    /** Returns when the turning mover first comes within the target of a plane, or {@link #earliest}. */
    private float reachWall(
            float start, float apart, float nx, float ny, float nz, float wall, float target, float closing) {
        float low = start, above = apart, high, fastest = closing + 1.2f * motion.swing;
        // Steps are short enough that no corner can swing deeply through the plane and back within one.
        float stride = Math.max(1 / 16f, mover.innerRadius / motion.swing);
        while (true) {
            if (above - fastest * (earliest - low) >= target) return earliest;
            high = Math.min(earliest, low + Math.max(stride, (above - target) / fastest));
            place(high);
            float there = -moved.reach(-nx, -ny, -nz) - wall;
            if (there < target) break;
            if (high >= earliest) return earliest;
            low = high;
            above = there;
        }
        for (int i = 0; i < MAX_ROUNDS; i++) {
            float middle = (low + high) / 2;
            place(middle);
            float there = -moved.reach(-nx, -ny, -nz) - wall;
            if (Math.abs(there - target) < tolerance) return middle;
            if (there > target) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean advanceCore(boolean plane) {
        Distance d = distance;
        float target = (1 - SINKING) * mover.innerRadius + (plane ? 0 : still.radius), t = 0;
        place(0);
        float x = moved.centerX, y = moved.centerY, z = moved.centerZ;
        place(1);
        float dx = moved.centerX - x, dy = moved.centerY - y, dz = moved.centerZ - z;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            moved.setPoint(x + t * dx, y + t * dy, z + t * dz);
            float apart = measure(plane);
            if (apart <= 0 && round == 0) return false;
            // A centre that starts even closer may still not come much closer than it is.
            if (round == 0) target = Math.min(target, 0.75f * apart);
            if (apart < 1.05f * target) break;
            float closing = -(d.nx * dx + d.ny * dy + d.nz * dz);
            if (apart - closing * (earliest - t) >= target) return false;
            t += (apart - target) / closing;
        }
        return record(t, plane ? 0 : still.radius);
    }

    private void place(float t) {
        moved.setVertices(mover, relative.relative(frame, motion.at(t, moverPart)));
    }

    private float measure(boolean plane) {
        Distance d = distance;
        if (!plane) return d.between(still, moved, Float.MAX_VALUE);
        moved.support(0, -1, 0);
        d.nx = 0;
        d.ny = 1;
        d.nz = 0;
        d.ax = (float) moved.supportX;
        d.ay = 0;
        d.az = (float) moved.supportZ;
        return (float) moved.supportY;
    }

    private boolean overlapping() {
        float length = Maths.length(motion.dx, motion.dy, motion.dz);
        if (earliest <= 0 || length == 0) return false;
        Distance d = distance;
        d.ax = moved.centerX;
        d.ay = moved.centerY;
        d.az = moved.centerZ;
        record(0, 0);
        normalX = -motion.dx / length;
        normalY = -motion.dy / length;
        normalZ = -motion.dz / length;
        return true;
    }

    private boolean record(float t, float radius) {
        if (t >= earliest) return false;
        Distance d = distance;
        earliest = t;
        normalX = frame.turnX(d.nx, d.ny, d.nz);
        normalY = frame.turnY(d.nx, d.ny, d.nz);
        normalZ = frame.turnZ(d.nx, d.ny, d.nz);
        pointX = frame.x + frame.turnX(d.ax, d.ay, d.az) + radius * normalX;
        pointY = frame.y + frame.turnY(d.ax, d.ay, d.az) + radius * normalY;
        pointZ = frame.z + frame.turnZ(d.ax, d.ay, d.az) + radius * normalZ;
        return true;
    }
}
