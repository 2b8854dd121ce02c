package dev.basalt.physics.internal.collision;

import dev.basalt.physics.internal.geometry.Box;
import dev.basalt.physics.internal.geometry.Boxes;
import dev.basalt.physics.internal.geometry.Compound;
import dev.basalt.physics.internal.geometry.Convex;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.HeightField;
import dev.basalt.physics.internal.geometry.Hull;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.geometry.Sphere;
import dev.basalt.physics.internal.geometry.Surface;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Finds where any two shapes touch. Two shapes that are both without volume never do. */
public final class NarrowPhase {
    private final Manifolds out = new Manifolds();
    private final Patch patch = new Patch();
    private final PatchSet patches = new PatchSet();
    private final BoxContacts boxes = new BoxContacts();
    private final HullContacts hulls = new HullContacts();
    private final RoundContacts rounds = new RoundContacts();
    private final TriangleContacts triangles = new TriangleContacts(hulls, rounds);
    private final Outline outline = new Outline();
    private final Piece first = new Piece();
    private final Piece second = new Piece();
    private final Parts partsA = new Parts();
    private final Parts partsB = new Parts();
    private final Pose relative = new Pose();
    private final IntArrayList nearby = new IntArrayList();
    private final float[] box = new float[6];

    /**
     * Returns the points at which the surfaces are at most a margin apart.
     *
     * @param cache 0, or {@link Manifolds#cache} from the pair's last collision
     */
    public Manifolds collide(Geometry a, Pose poseA, Geometry b, Pose poseB, float margin, int cache) {
        out.count = 0;
        out.cache = 0;
        if (a instanceof Convex convexA && b instanceof Convex convexB) {
            out.cache = convexPair(convexA, poseA, convexB, poseB, margin, cache);
            if (patch.count > 0) patch.emit(out);
        } else {
            patches.clear();
            gather(a, poseA, b, poseB, margin, 0);
            patches.emit(out);
        }
        return out;
    }

    private void gather(Geometry a, Pose poseA, Geometry b, Pose poseB, float margin, int salt) {
        if (a instanceof Compound compound) {
            partsA.near(compound, poseA, b, poseB, margin);
            for (int i = 0; i < partsA.found.size(); i++) {
                int part = partsA.found.getInt(i);
                gather(
                        partsA.select(compound, poseA, part),
                        partsA.pose,
                        b,
                        poseB,
                        margin,
                        salt + (part + 1) * 0x85EBCA6B);
            }
        } else if (b instanceof Compound compound) {
            partsB.near(compound, poseB, a, poseA, margin);
            for (int i = 0; i < partsB.found.size(); i++) {
                int part = partsB.found.getInt(i);
                gather(
                        a,
                        poseA,
                        partsB.select(compound, poseB, part),
                        partsB.pose,
                        margin,
                        salt + (part + 1) * 0xC2B2AE35);
            }
        } else if (a instanceof Convex convexA && b instanceof Convex convexB) {
            convexPair(convexA, poseA, convexB, poseB, margin, 0);
            if (patch.count > 0) patches.add(patch, salt);
        } else if (b instanceof Convex body) {
            onGround(a, poseA, body, poseB, false, margin, salt);
        } else if (a instanceof Convex body) {
            onGround(b, poseB, body, poseA, true, margin, salt);
        }
    }

    /** Leaves a reduced patch in world space, and returns the pair's cache. */
    private int convexPair(Convex a, Pose poseA, Convex b, Pose poseB, float margin, int cache) {
        if (a instanceof Box boxA && b instanceof Box boxB) {
            boolean inSecond = boxes.collide(boxA, boxB, relative.relative(poseA, poseB), margin, cache, patch);
            finish(inSecond ? poseB : poseA, false);
            return boxes.cache;
        }
        // The shape with more vertices stays where it is, which also puts a polyhedron before a round shape.
        boolean swapped = b.vertices.length > a.vertices.length;
        Convex still = swapped ? b : a, moved = swapped ? a : b;
        Pose frame = swapped ? poseB : poseA;
        relative.relative(frame, swapped ? poseA : poseB);
        int nextCache = 0;
        if (still instanceof Box block && moved instanceof Sphere) {
            RoundContacts.boxAndBall(block, relative.x, relative.y, relative.z, moved.radius, margin, patch);
        } else {
            first.set(still);
            second.set(moved, relative);
            if (moved instanceof Hull) {
                hulls.collide(first, second, margin, cache, patch);
                nextCache = hulls.cache;
            } else {
                rounds.collide(first, second, margin, patch);
                RoundContacts.smoothSeam(first, second, patch);
            }
        }
        finish(frame, swapped);
        return nextCache;
    }

    private void finish(Pose frame, boolean swapped) {
        if (patch.count == 0) return;
        if (patch.count > Manifolds.MAX_POINTS) patch.reduce();
        patch.place(frame, swapped);
    }

    private void onGround(
            Geometry ground, Pose frame, Convex body, Pose pose, boolean swapped, float margin, int salt) {
        relative.relative(frame, pose);
        if (!(ground instanceof Surface surface)) {
            second.set(body, relative);
            outline.towards(second, 0, -1, 0);
            outline.project(body.radius, 0, 1, 0, 0, false, margin, patch);
            keep(frame, swapped, salt);
            return;
        }
        body.bounds(relative, box, 0);
        Boxes.grow(box, margin);
        nearby.clear();
        surface.query(box, nearby);
        if (nearby.isEmpty()) return;
        second.set(body, relative);
        for (int i = 0; i < nearby.size(); i++) {
            triangles.collide(surface, nearby.getInt(i), second, margin, patch);
            keep(frame, swapped, salt);
        }
    }

    private void keep(Pose frame, boolean swapped, int salt) {
        if (patch.count == 0) return;
        patch.place(frame, swapped);
        patches.add(patch, salt);
    }

    /** Returns whether the shapes share any point. A mesh is hollow; a height field and a plane are solid below. */
    public boolean overlaps(Geometry a, Pose poseA, Geometry b, Pose poseB) {
        if (a instanceof Compound compound) return anyPartOverlaps(partsA, compound, poseA, b, poseB);
        if (b instanceof Compound compound) return anyPartOverlaps(partsB, compound, poseB, a, poseA);
        if (!(b instanceof Convex body)) return a instanceof Convex && overlaps(b, poseB, a, poseA);
        second.setVertices(body, relative.relative(poseA, poseB));
        if (a instanceof Convex convex) {
            first.set(convex);
            return rounds.touch(first, second);
        }
        if (!(a instanceof Surface surface)) return second.reach(0, -1, 0) + body.radius >= 0;
        int above = a instanceof HeightField field ? field.triangleAt(second.centerX, second.centerZ) : -1;
        body.bounds(relative, box, 0);
        nearby.clear();
        surface.query(box, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            first.setTriangle(surface, nearby.getInt(i));
            if (rounds.touch(first, second)
                    || (nearby.getInt(i) == above
                            && first.gap(0, second) < 0
                            && first.facing(0, second.centerX, second.centerY, second.centerZ) < first.planes[3])) {
                return true;
            }
        }
        return false;
    }

    /** Both shapes can be compounds, so the inner search takes the other set of parts. */
    private boolean anyPartOverlaps(Parts parts, Compound compound, Pose pose, Geometry other, Pose otherPose) {
        parts.near(compound, pose, other, otherPose, 0);
        for (int i = 0; i < parts.found.size(); i++) {
            if (overlaps(parts.select(compound, pose, parts.found.getInt(i)), parts.pose, other, otherPose)) {
                return true;
            }
        }
        return false;
    }
}
