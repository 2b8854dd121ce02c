package dev.basalt.physics.internal.geometry;

import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Any triangles, in a tree. Vertices are stored once and named by their offset in {@code positions}. */
public final class TriangleMesh extends Surface {
    final float[] positions;
    final int[] corners;
    /** For the edge that starts at each corner, the far vertex of the triangle across it, or -1. */
    private final int[] wings;
    /** For each vertex, where its neighbours begin in {@code ring}. */
    private final int[] ringStart;

    private final int[] ring;
    private final AabbTree tree;
    private final AabbTree.Target triangles = this::hitTriangle;

    private TriangleMesh(float[] positions, int[] corners, float[] box) {
        super(Identity.of("mesh", positions, corners), box);
        this.positions = positions;
        this.corners = corners;
        wings = findWings(corners);
        ringStart = new int[positions.length / 3 + 1];
        for (int corner : corners) ringStart[corner / 3] += 2;
        for (int i = 1; i < ringStart.length; i++) ringStart[i] += ringStart[i - 1];
        ring = new int[2 * corners.length];
        float[] boxes = new float[2 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            int v = corners[i];
            ring[--ringStart[v / 3]] = corners[next(i)];
            ring[--ringStart[v / 3]] = corners[next(next(i))];
            if (i % 3 == 0) Boxes.empty(boxes, 2 * i);
            Boxes.include(positions[v], positions[v + 1], positions[v + 2], boxes, i / 3 * 6);
        }
        tree = AabbTree.of(boxes);
    }

    public static TriangleMesh of(float[] positions, int[] indices) {
        Require.points("A mesh's positions", positions);
        if (indices.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "A mesh's indices must be three for each triangle, but are " + indices.length);
        }
        for (int i = 0; i < indices.length; i++) {
            if (indices[i] < 0 || indices[i] >= positions.length / 3) {
                throw new IllegalArgumentException("A mesh's indices[" + i + "] is " + indices[i] + ", but it has "
                        + positions.length / 3 + " vertices");
            }
        }
        Map<Place, Integer> known = new HashMap<>();
        FloatArrayList welded = new FloatArrayList();
        IntArrayList corners = new IntArrayList();
        for (int i = 0; i < indices.length; i++) {
            if (!hasArea(positions, indices, i - i % 3)) continue;
            int v = 3 * indices[i];
            // Adding zero makes -0 and 0 one place.
            Integer earlier = known.putIfAbsent(
                    new Place(positions[v] + 0f, positions[v + 1] + 0f, positions[v + 2] + 0f), welded.size());
            corners.add(earlier == null ? welded.size() : earlier.intValue());
            if (earlier == null) welded.addElements(welded.size(), positions, v, 3);
        }
        if (corners.isEmpty()) {
            throw new IllegalArgumentException(
                    "A mesh needs a triangle with an area, but has none among " + indices.length / 3);
        }
        float[] box = new float[6];
        Boxes.ofPoints(welded.elements(), welded.size() / 3, box, 0);
        return new TriangleMesh(welded.toFloatArray(), corners.toIntArray(), box);
    }

    private record Place(float x, float y, float z) {}

    private static boolean hasArea(float[] v, int[] indices, int first) {
        int a = 3 * indices[first], b = 3 * indices[first + 1], c = 3 * indices[first + 2];
        float ux = v[b] - v[a], uy = v[b + 1] - v[a + 1], uz = v[b + 2] - v[a + 2];
        float wx = v[c] - v[a], wy = v[c + 1] - v[a + 1], wz = v[c + 2] - v[a + 2];
        float area = Maths.length(uy * wz - uz * wy, uz * wx - ux * wz, ux * wy - uy * wx);
        return area > 1e-12f && area > 1e-6f * (ux * ux + uy * uy + uz * uz + wx * wx + wy * wy + wz * wz);
    }

    private static int[] findWings(int[] corners) {
        int[] wings = new int[corners.length];
        Arrays.fill(wings, -1);
        Long2IntOpenHashMap firstUse = new Long2IntOpenHashMap();
        firstUse.defaultReturnValue(-1);
        for (int i = 0; i < corners.length; i++) {
            int from = corners[i], to = corners[next(i)];
            int other = firstUse.putIfAbsent(HullBuilder.edgeKey(Math.min(from, to), Math.max(from, to)), i);
            if (other < 0) continue;
            int tip = corners[next(next(i))], otherTip = corners[next(next(other))];
            // The back of a triangle that is listed twice is not its neighbour.
            if (tip == otherTip) continue;
            wings[i] = otherTip;
            wings[other] = tip;
        }
        return wings;
    }

    private static int next(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    @Override
    public int triangleCount() {
        return corners.length / 3;
    }

    @Override
    public void query(float[] region, IntArrayList out) {
        tree.query(region, 0, out);
    }

    @Override
    public void triangle(int triangle, float[] dest) {
        for (int i = 0; i < 3; i++) {
            int v = corners[3 * triangle + i];
            dest[3 * i] = positions[v];
            dest[3 * i + 1] = positions[v + 1];
            dest[3 * i + 2] = positions[v + 2];
        }
    }

    @Override
    public boolean wing(int triangle, int corner, float[] dest) {
        int wing = wings[3 * triangle + corner];
        if (wing >= 0) System.arraycopy(positions, wing, dest, 0, 3);
        return wing >= 0;
    }

    @Override
    public boolean cornerHidden(int triangle, int corner, float nx, float ny, float nz) {
        int v = corners[3 * triangle + corner];
        for (int i = ringStart[v / 3]; i < ringStart[v / 3 + 1]; i++) {
            if (leads(v, ring[i], nx, ny, nz)) return true;
        }
        return false;
    }

    private boolean leads(int from, int to, float nx, float ny, float nz) {
        float[] p = positions;
        return rises(p[to] - p[from], p[to + 1] - p[from + 1], p[to + 2] - p[from + 2], nx, ny, nz);
    }

    @Override
    public boolean raycast(Beam ray) {
        return tree.cast(ray.widen(0, 0, 0), triangles);
    }

    private boolean hitTriangle(int triangle, Beam ray) {
        if (!ray.hitTriangle(
                positions, corners[3 * triangle], corners[3 * triangle + 1], corners[3 * triangle + 2], 1e-7)) {
            return false;
        }
        ray.part = triangle;
        return true;
    }

    @Override
    Geometry resized(float factor) {
        return of(
                times(positions, factor), Arrays.stream(corners).map(v -> v / 3).toArray());
    }

    @Override
    public void sweep(Beam beam, float[] region, IntArrayList scratch, AabbTree.Target target) {
        tree.cast(beam, target);
    }
}
