package dev.basalt.ai.internal;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Finds paths: Detour picks the polygons, the line through them is pulled tight, and a {@link Shortener} tries to beat it. One thread uses it at a time. */
public final class Planner {
    private static final int MAX_SHORTCUT_ROUNDS = 8, SHORTCUT_SPAN = 4;

    private final IntArrayList corridor = new IntArrayList();
    private final IntArrayList crossed = new IntArrayList();
    /** For each corner, the index in the corridor of a polygon that it lies on. */
    private final IntArrayList cornerAt = new IntArrayList();

    private final Shortener shortener = new Shortener();
    private final Spot end = new Spot();
    private final Spot probe = new Spot();

    public Planner() {}

    /** Stores x, y and z of each corner, both ends included, and returns whether the last is within reach of the goal. */
    public boolean plan(Polygons mesh, Spot start, float x, float y, float z, float within, FloatArrayList corners) {
        mesh.locateFrom(start, x, y, z, end);
        corners.clear();
        if (mesh.isClear(start, end.x, end.y, end.z, probe)) {
            add(corners, start.x, start.y, start.z);
            add(corners, end.x, end.y, end.z);
        } else {
            mesh.corridors.find(start, end, corridor);
            if (corridor.topInt() != end.polygon) mesh.consider(corridor.topInt(), x, y, z, Float.MAX_VALUE, end);
            pullTight(mesh, start, corners);
            for (int round = 0; round < MAX_SHORTCUT_ROUNDS && cutShort(mesh, corners); round++) {
                pullTight(mesh, start, corners);
            }
            shortener.shorten(mesh, start, end, corners);
        }
        return reaches(mesh, end, x, y, z, within, probe);
    }

    /** Returns whether the end of a path counts as being at a point. It does not if the point is on another island, as behind a fence. */
    static boolean reaches(Polygons mesh, Spot end, float x, float y, float z, float within, Spot scratch) {
        if (!mesh.touches(end, x, y, z, within)) return false;
        return end.distance(x, z) <= within || !mesh.locate(x, y, z, mesh.margin, scratch) || mesh.joins(end, scratch);
    }

    /** The funnel algorithm: the rays from the last corner past each opening's ends narrow until one crosses the other. */
    private void pullTight(Polygons mesh, Spot start, FloatArrayList corners) {
        corners.clear();
        cornerAt.clear();
        add(corners, start.x, start.y, start.z);
        cornerAt.add(0);
        float[] s = mesh.sides;
        int last = corridor.size() - 1, left = Polygons.NONE, right = Polygons.NONE, leftAt = 0, rightAt = 0;
        float x = start.x, z = start.z, leftX = 0, leftZ = 0, rightX = 0, rightZ = 0;
        for (int i = 0; i <= last; i++) {
            int at = i == last ? Polygons.NONE : opening(mesh, corridor.getInt(i), corridor.getInt(i + 1));
            if (at == Polygons.NONE && i < last) continue;
            boolean open = left == Polygons.NONE;
            // An opening that the corner itself lies on narrows nothing.
            if (open && i < last && mesh.liesOn(at, x, z)) continue;
            float fromX = (i == last ? end.x : s[at]) - x, fromZ = (i == last ? end.z : s[at + 2]) - z;
            float toX = (i == last ? end.x : s[at + Polygons.TO]) - x,
                    toZ = (i == last ? end.z : s[at + Polygons.TO + 2]) - z;
            boolean pastLeft = !open && leftX * toZ - leftZ * toX > 0;
            if (pastLeft || (!open && rightX * fromZ - rightZ * fromX < 0)) {
                int corner = pastLeft ? left : right;
                i = pastLeft ? leftAt : rightAt;
                x = s[corner];
                z = s[corner + 2];
                add(corners, x, s[corner + 1], z);
                cornerAt.add(i + 1);
                left = Polygons.NONE;
                continue;
            }
            if (open || leftX * fromZ - leftZ * fromX <= 0) {
                left = at;
                leftAt = i;
                leftX = fromX;
                leftZ = fromZ;
            }
            if (open || rightX * toZ - rightZ * toX >= 0) {
                right = at + Polygons.TO;
                rightAt = i;
                rightX = toX;
                rightZ = toZ;
            }
        }
        add(corners, end.x, end.y, end.z);
        cornerAt.add(last);
    }

    private static int opening(Polygons mesh, int from, int to) {
        for (int side = mesh.firstSide[from]; side < mesh.firstSide[from + 1]; side++) {
            if (mesh.across[side] == to) return side * Polygons.SIDE;
        }
        return Polygons.NONE;
    }

    /**
     * Detour measures between the middles of openings, so its corridor may pass a vertex in open ground on the wrong
     * side. This leads the corridor straight between corners that see each other, and returns whether there were any.
     */
    private boolean cutShort(Polygons mesh, FloatArrayList corners) {
        float[] c = corners.elements();
        boolean changed = false;
        // From the end, so that the places in the corridor of the corners still to come stay right.
        for (int to = cornerAt.size() - 1; to >= 2; to--) {
            for (int from = Math.max(0, to - SHORTCUT_SPAN); from <= to - 2; from++) {
                int first = cornerAt.getInt(from), last = cornerAt.getInt(to);
                probe.set(corridor.getInt(first), c[3 * from], c[3 * from + 1], c[3 * from + 2]);
                crossed.clear();
                if (mesh.walk(probe, c[3 * to], c[3 * to + 2], crossed) != Polygons.NONE
                        || !rejoin(mesh, corridor.getInt(last), c[3 * to], c[3 * to + 2])) continue;
                corridor.removeElements(first + 1, last + 1);
                corridor.addAll(first + 1, crossed);
                changed = true;
                to = from + 1;
                break;
            }
        }
        return changed;
    }

    /** Goes round the corner at which a shortcut ends, to a polygon of the old corridor, and returns whether that is there. */
    private boolean rejoin(Polygons mesh, int wanted, float x, float z) {
        return turnAbout(mesh, probe.polygon, Polygons.NONE, wanted, x, z, 12);
    }

    private boolean turnAbout(Polygons mesh, int polygon, int previous, int wanted, float x, float z, int left) {
        if (polygon == wanted) return true;
        for (int side = mesh.firstSide[polygon]; side < mesh.firstSide[polygon + 1] && left > 0; side++) {
            int other = mesh.across[side];
            if (other == Polygons.NONE || other == previous || !mesh.liesOn(side * Polygons.SIDE, x, z)) continue;
            crossed.add(other);
            if (turnAbout(mesh, other, polygon, wanted, x, z, left - 1)) return true;
            crossed.popInt();
        }
        return false;
    }

    private static void add(FloatArrayList corners, float x, float y, float z) {
        corners.add(x);
        corners.add(y);
        corners.add(z);
    }
}
