package dev.basalt.ai.internal;

import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3i;
import org.recast4j.recast.CompactCell;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.CompactSpan;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastConstants;

/**
 * The ground under one polygon: a height for each cell of its box, or just one if it is level. It stands in for Recast's
 * detail mesh, which leaves holes in some polygons and reports them on standard error.
 */
final class Relief {
    /** In cells: how far beyond the polygon heights are read, so that it meets its neighbours without a seam. */
    private static final int SURROUND = 2;
    /** Heights are stored in these parts of a layer. */
    private static final float FINE = 8;

    private static final int UNKNOWN = Integer.MIN_VALUE;

    /** The order in which a voxel lists its neighbours, and the bits that it has for each. */
    private static final int[] STEP_X = {-1, 0, 1, 0}, STEP_Z = {0, 1, 0, -1};

    private static final int LINK_BITS = 6;

    private final int firstX, firstZ, columns, rows, base;
    private final short[] offsets;

    static List<Relief> of(PolyMesh mesh, CompactHeightfield open) {
        return IntStream.range(0, mesh.npolys)
                .mapToObj(polygon -> new Relief(cornersOf(mesh, polygon), open))
                .toList();
    }

    private static List<Vector3i> cornersOf(PolyMesh mesh, int polygon) {
        List<Vector3i> corners = new ArrayList<>();
        for (int i = 2 * mesh.nvp * polygon;
                corners.size() < mesh.nvp && mesh.polys[i] != RecastConstants.RC_MESH_NULL_IDX;
                i++) {
            int at = 3 * mesh.polys[i];
            corners.add(new Vector3i(mesh.verts[at], mesh.verts[at + 1], mesh.verts[at + 2]));
        }
        return corners;
    }

    private Relief(List<Vector3i> corners, CompactHeightfield open) {
        Vector3i least = new Vector3i(corners.get(0)), most = new Vector3i(least);
        for (Vector3i corner : corners) {
            least.min(corner);
            most.max(corner);
        }
        firstX = least.x - SURROUND;
        firstZ = least.z - SURROUND;
        columns = most.x + SURROUND - firstX;
        rows = most.z + SURROUND - firstZ;
        int[] heights = flood(corners, open);
        int[] known = Arrays.stream(heights)
                .filter(height -> height != UNKNOWN)
                .distinct()
                .limit(2)
                .toArray();
        base = known.length == 0 ? least.y : known[0];
        offsets = known.length < 2 ? new short[0] : smooth(heights);
    }

    boolean isLevel() {
        return offsets.length == 0;
    }

    /** Returns the height in layers, at a place that is given in cells from the tile's corner. */
    float layers(float x, float z) {
        if (isLevel()) return base;
        float u = Maths.clamp(x - firstX - 0.5f, 0, columns - 1.001f),
                v = Maths.clamp(z - firstZ - 0.5f, 0, rows - 1.001f);
        int column = (int) u, row = (int) v, at = row * columns + column;
        float near = Maths.lerp(offsets[at], offsets[at + 1], u - column),
                far = Maths.lerp(offsets[at + columns], offsets[at + columns + 1], u - column);
        return base + Maths.lerp(near, far, v - row) / FINE;
    }

    /** Spreads from a corner along the voxels' own connections, which keeps to the polygon's floor of a building. */
    private int[] flood(List<Vector3i> corners, CompactHeightfield open) {
        int[] heights = new int[columns * rows];
        Arrays.fill(heights, UNKNOWN);
        IntArrayList queue = new IntArrayList();
        seed(corners.get(0), open, queue);
        if (!queue.isEmpty()) heights[queue.getInt(0)] = open.spans[queue.getInt(1)].y;
        for (int next = 0; next < queue.size(); next += 2) {
            int cell = queue.getInt(next);
            CompactSpan span = open.spans[queue.getInt(next + 1)];
            for (int way = 0; way < 4; way++) {
                int column = cell % columns + STEP_X[way], row = cell / columns + STEP_Z[way];
                int link = (span.con >> (LINK_BITS * way)) & RecastConstants.RC_NOT_CONNECTED,
                        other = row * columns + column;
                if (link == RecastConstants.RC_NOT_CONNECTED
                        || column < 0
                        || column >= columns
                        || row < 0
                        || row >= rows
                        || heights[other] != UNKNOWN
                        || !isNear(corners, firstX + column + 0.5f, firstZ + row + 0.5f)) continue;
                int index = cellOf(open, firstX + column, firstZ + row).index + link;
                heights[other] = open.spans[index].y;
                queue.add(other);
                queue.add(index);
            }
        }
        return heights;
    }

    /** Queues the voxel at a corner whose height is nearest to the corner's. */
    private void seed(Vector3i corner, CompactHeightfield open, IntArrayList queue) {
        int best = Integer.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            int x = corner.x - i % 2, z = corner.z - i / 2;
            CompactCell cell = cellOf(open, x, z);
            for (int index = cell.index; index < cell.index + cell.count; index++) {
                int miss = Math.abs(open.spans[index].y - corner.y);
                if (miss >= best) continue;
                best = miss;
                queue.clear();
                queue.add((z - firstZ) * columns + x - firstX);
                queue.add(index);
            }
        }
    }

    private static CompactCell cellOf(CompactHeightfield open, int x, int z) {
        return open.cells[(z + open.borderSize) * open.width + x + open.borderSize];
    }

    private static boolean isNear(List<Vector3i> corners, float x, float z) {
        for (int i = 0; i < corners.size(); i++) {
            Vector3i a = corners.get(i), b = corners.get((i + 1) % corners.size());
            float dx = b.x - a.x, dz = b.z - a.z, beyond = (z - a.z) * dx - (x - a.x) * dz;
            if (beyond > 0 && beyond * beyond > SURROUND * SURROUND * (dx * dx + dz * dz)) return false;
        }
        return true;
    }

    /** Blurs away the terraces that whole layers make of a slope. A cell with no height takes that of those near it. */
    private short[] smooth(int[] heights) {
        short[] result = new short[heights.length];
        for (int cell = 0; cell < heights.length; cell++) {
            float sum = 0, weights = 0;
            for (int reach = 1; weights == 0 && reach <= SURROUND + 1; reach++) {
                int column = cell % columns, row = cell / columns;
                for (int z = Math.max(0, row - reach); z <= Math.min(rows - 1, row + reach); z++) {
                    for (int x = Math.max(0, column - reach); x <= Math.min(columns - 1, column + reach); x++) {
                        if (heights[z * columns + x] == UNKNOWN) continue;
                        sum += heights[z * columns + x] - base;
                        weights++;
                    }
                }
            }
            if (weights > 0) {
                result[cell] = (short) Maths.clamp(Math.round(FINE * sum / weights), Short.MIN_VALUE, Short.MAX_VALUE);
            }
        }
        return result;
    }
}
