package dev.basalt.ai.internal;

import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;

/**
 * Looks for the truly shortest path, as seen from above, given the length of one that is known. Detour measures between
 * the middles of openings, so it may go round an obstacle on the longer side.
 *
 * <p>This is A* over beams, after Cui, Harabor and Grastien's Polyanya. A <i>root</i> is the start, or a bend that has been
 * reached. A <i>beam</i> is a wedge of sight from a root that has got as far as some polygon. One thread uses it at a time.
 */
final class Shortener {
    /** After so many beams it gives up, which bounds the time that one path takes. */
    static final int MAX_BEAMS = 8192;

    /** In metres. */
    private static final float TOLERANCE = 1e-3f;
    /** A root's floats: its place, and the length of the way to it. */
    private static final int SO_FAR = 3, ROOT = 4;
    /** A beam's floats: the level unit directions of its left and right edges, which are zero if it has none. */
    private static final int BEAM = 4;

    private final FloatArrayList roots = new FloatArrayList(), edges = new FloatArrayList();
    private final IntArrayList parentOfRoot = new IntArrayList(), bendOfRoot = new IntArrayList();
    private final IntArrayList rootOfBeam = new IntArrayList(), polygonOfBeam = new IntArrayList();
    /** The polygons round a root that have been looked through. */
    private final IntArrayList fan = new IntArrayList();

    /** The root of the shortest way so far to each bend. */
    private final Int2IntOpenHashMap shortestTo = new Int2IntOpenHashMap();
    /** The bits of a beam's least possible length, which sort as the floats do, and then its index. */
    private final LongHeapPriorityQueue open = new LongHeapPriorityQueue();

    private final Spot goal = new Spot();
    private float best;
    private int lastRoot;
    // The beam that is being followed.
    private int root;
    private float x, z, soFar, leftX, leftZ, rightX, rightZ;

    /** Replaces a path's corners if it finds a shorter one. */
    void shorten(Polygons mesh, Spot start, Spot end, FloatArrayList corners) {
        float[] c = corners.elements();
        best = -TOLERANCE;
        for (int at = 3; at < corners.size(); at += 3) best += Maths.length(c[at] - c[at - 3], c[at + 2] - c[at - 1]);
        goal.set(end);
        lastRoot = Polygons.NONE;
        clear();
        addBeam(addRoot(start.x, start.y, start.z, 0, Polygons.NONE, Polygons.NONE), start.polygon, 0, 0, 0, 0, 0);
        while (!open.isEmpty() && rootOfBeam.size() < MAX_BEAMS) {
            long next = open.dequeueLong();
            if (Float.intBitsToFloat((int) (next >>> 32)) >= best) break;
            follow(mesh, (int) next);
        }
        if (lastRoot == Polygons.NONE) return;
        corners.clear();
        for (int at = lastRoot; at != Polygons.NONE; at = parentOfRoot.getInt(at)) {
            corners.addElements(0, roots.elements(), at * ROOT, 3);
        }
        corners.add(end.x);
        corners.add(end.y);
        corners.add(end.z);
    }

    private void clear() {
        roots.clear();
        edges.clear();
        parentOfRoot.clear();
        bendOfRoot.clear();
        rootOfBeam.clear();
        polygonOfBeam.clear();
        shortestTo.clear();
        open.clear();
    }

    private void follow(Polygons mesh, int beam) {
        root = rootOfBeam.getInt(beam);
        x = roots.getFloat(root * ROOT);
        z = roots.getFloat(root * ROOT + 2);
        soFar = roots.getFloat(root * ROOT + SO_FAR);
        if (root != shortestTo.get(bendOfRoot.getInt(root))) return;
        leftX = edges.getFloat(beam * BEAM);
        leftZ = edges.getFloat(beam * BEAM + 1);
        rightX = edges.getFloat(beam * BEAM + 2);
        rightZ = edges.getFloat(beam * BEAM + 3);
        fan.clear();
        fan.add(polygonOfBeam.getInt(beam));
        for (int i = 0; i < fan.size(); i++) lookThrough(mesh, fan.getInt(i));
    }

    private void lookThrough(Polygons mesh, int polygon) {
        if (polygon == goal.polygon && covers(goal.x, goal.z) && soFar + goal.distance(x, z) < best) {
            best = soFar + goal.distance(x, z);
            lastRoot = root;
        }
        for (int side = mesh.firstSide[polygon]; side < mesh.firstSide[polygon + 1]; side++) {
            int at = side * Polygons.SIDE, bend = mesh.bends.ofSide[side], other = mesh.across[side];
            if (bend != Polygons.NONE && covers(mesh.sides[at], mesh.sides[at + 2])) {
                reach(mesh.bends.floats, bend, polygon);
            }
            if (other == Polygons.NONE) continue;
            if (mesh.beyond(at, x, z) < -TOLERANCE) {
                pass(mesh, at, other);
            } else if (mesh.liesOn(at, x, z) && !fan.contains(other)) {
                fan.add(other);
            }
        }
    }

    private boolean covers(float atX, float atZ) {
        float dx = atX - x, dz = atZ - z;
        return leftX * dz - leftZ * dx <= TOLERANCE
                && rightX * dz - rightZ * dx >= -TOLERANCE
                && (leftX + rightX) * dx + (leftZ + rightZ) * dz >= 0;
    }

    /** Sends on the part of the beam that gets through an opening. */
    private void pass(Polygons mesh, int at, int polygon) {
        float[] s = mesh.sides;
        float ax = s[at] - x, az = s[at + 2] - z, bx = s[at + Polygons.TO] - x, bz = s[at + Polygons.TO + 2] - z;
        float aLeft = leftX * az - leftZ * ax, bLeft = leftX * bz - leftZ * bx;
        float aRight = rightZ * ax - rightX * az, bRight = rightZ * bx - rightX * bz;
        if ((aLeft > 0 && bLeft >= 0) || (bRight > 0 && aRight >= 0)) return;
        float from = aLeft > 0 ? aLeft / (aLeft - bLeft) : 0, to = bRight > 0 ? aRight / (aRight - bRight) : 1;
        // A side that runs the other way across an edge is behind the root.
        if (bLeft > 0) to = Math.min(to, aLeft / (aLeft - bLeft));
        if (aRight > 0) from = Math.max(from, aRight / (aRight - bRight));
        if ((to - from) * s[at + Polygons.LENGTH] < TOLERANCE / 10) return;
        float lx = ax + from * (bx - ax),
                lz = az + from * (bz - az),
                rx = ax + to * (bx - ax),
                rz = az + to * (bz - az);
        float toLeft = Maths.length(lx, lz), toRight = Maths.length(rx, rz);
        // A goal on the root's side of the opening is as far as its mirror image.
        float mirror = 2 * Math.min(0, mesh.beyond(at, goal.x, goal.z));
        float gx = goal.x - x - mirror * s[at + Polygons.OUT_X], gz = goal.z - z - mirror * s[at + Polygons.OUT_Z];
        float rest = lx * gz - lz * gx <= 0 && rx * gz - rz * gx >= 0
                ? Maths.length(gx, gz)
                : Math.min(toLeft + Maths.length(gx - lx, gz - lz), toRight + Maths.length(gx - rx, gz - rz));
        if (soFar + rest < best) {
            addBeam(root, polygon, soFar + rest, lx / toLeft, lz / toLeft, rx / toRight, rz / toRight);
        }
    }

    /** Makes a bend a root, with a beam into the shadow that its obstacle casts, if this is the shortest way there so far. */
    private void reach(float[] bends, int bend, int polygon) {
        int at = bend * Bends.BEND;
        float bx = bends[at], bz = bends[at + 2], distance = Maths.length(bx - x, bz - z), length = soFar + distance;
        float least = length + goal.distance(bx, bz);
        if (distance < TOLERANCE || least >= best) return;
        if (shortestTo.containsKey(bend) && length > roots.getFloat(shortestTo.get(bend) * ROOT + SO_FAR) - TOLERANCE) {
            return;
        }
        int next = addRoot(bx, bends[at + 1], bz, length, root, bend);
        float inX = (bx - x) / distance, inZ = (bz - z) / distance;
        int a = at + Bends.WALL_A, b = at + Bends.WALL_B;
        float aLeft = inX * bends[a + 1] - inZ * bends[a], bLeft = inX * bends[b + 1] - inZ * bends[b];
        // With a wall on each side of the line, the corner faces the root and casts no shadow of its own.
        if (aLeft * bLeft < 0 && Math.min(Math.abs(aLeft), Math.abs(bLeft)) * distance > TOLERANCE) return;
        int far = inX * bends[a] + inZ * bends[a + 1] > inX * bends[b] + inZ * bends[b + 1] ? a : b;
        if (aLeft + bLeft > 0) {
            addBeam(next, polygon, least, bends[far], bends[far + 1], inX, inZ);
        } else {
            addBeam(next, polygon, least, inX, inZ, bends[far], bends[far + 1]);
        }
    }

    private int addRoot(float atX, float atY, float atZ, float length, int parent, int bend) {
        roots.add(atX);
        roots.add(atY);
        roots.add(atZ);
        roots.add(length);
        parentOfRoot.add(parent);
        bendOfRoot.add(bend);
        shortestTo.put(bend, parentOfRoot.size() - 1);
        return parentOfRoot.size() - 1;
    }

    private void addBeam(int from, int polygon, float least, float lx, float lz, float rx, float rz) {
        open.enqueue((long) Float.floatToIntBits(least) << 32 | rootOfBeam.size());
        rootOfBeam.add(from);
        polygonOfBeam.add(polygon);
        edges.add(lx);
        edges.add(lz);
        edges.add(rx);
        edges.add(rz);
    }
}
