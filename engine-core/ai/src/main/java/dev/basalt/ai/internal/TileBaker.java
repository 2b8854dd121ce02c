package dev.basalt.ai.internal;

import dev.basalt.math.Maths;
import dev.basalt.physics.internal.shared.ShapeTriangles;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.ContourSet;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastArea;
import org.recast4j.recast.RecastCompact;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastContour;
import org.recast4j.recast.RecastFilter;
import org.recast4j.recast.RecastMesh;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.RecastRegion;
import org.recast4j.recast.Span;
import org.recast4j.recast.Telemetry;

/**
 * Bakes one tile with Recast. It works in the tile's own frame, whose origin is the tile's corner at the bottom of the
 * mesh's box, so the result does not depend on where the world's origin is.
 */
final class TileBaker {
    static final int MAX_POLYGON_CORNERS = 6;

    private static final int BLOCKED = 0, WALKABLE = 63;
    /** How far above and below the box geometry is still seen whole, in layers. */
    private static final int MARGIN = 1000;
    /** In cells. Above 1, so that the staircase along a slanted wall becomes one edge. */
    private static final float OUTLINE_ERROR = 1.1f;
    /** In cells. Smaller islands are dropped, and smaller regions are merged. */
    private static final int LEAST_ISLAND = 8, LEAST_REGION = 400;

    /** What a bake gives. Its heights are {@link #EXCESS} too high. */
    record Tile(PolyMesh polygons, List<Relief> reliefs) {
        /** Half a layer, so that round heights lie in the middle of a voxel, where rounding cannot move them. */
        static final float EXCESS = Recipe.LAYER / 2;
    }

    private final Recipe recipe;
    private final Telemetry telemetry = new Telemetry();
    private final int side;
    private final float[] region;
    private final Heightfield field;
    private final Heightfield solid;
    private final int[] inside;

    /**
     * Prepares a bake.
     *
     * @param inside the mesh's box, as the first and the end cell along X and along Z, and its height in layers
     */
    TileBaker(Recipe recipe, int[] inside) {
        this.recipe = recipe;
        this.inside = inside.clone();
        side = Recipe.TILE + 2 * recipe.border();
        float border = recipe.border() * recipe.cell(), far = recipe.tileSize() + border;
        float[] min = {-border, -MARGIN * Recipe.LAYER + Tile.EXCESS, -border};
        float[] max = {far, (inside[4] + MARGIN) * Recipe.LAYER, far};
        region = new float[] {min[0], min[1], min[2], max[0], max[1], max[2]};
        field = new Heightfield(side, side, min, max, recipe.cell(), Recipe.LAYER, recipe.border());
        solid = new Heightfield(side, side, min, max, recipe.cell(), Recipe.LAYER, recipe.border());
    }

    /** Returns the tile, or null if nothing in it can be walked on. */
    @Nullable
    Tile bake(List<Piece> pieces) {
        for (Piece piece : pieces) {
            ShapeTriangles.visit(piece.shape(), piece.position(), piece.rotation(), region, this::add);
        }
        RecastFilter.filterLowHangingWalkableObstacles(telemetry, recipe.step(), field);
        // This filter compares the neighbours on either side of a cell, which on a slope are two rises apart.
        RecastFilter.filterLedgeSpans(
                telemetry, recipe.height(), Math.max(recipe.step(), 2 * recipe.slopeRise() + 1), field);
        RecastFilter.filterWalkableLowHeightSpans(telemetry, recipe.height(), field);
        blockOutside();
        CompactHeightfield open =
                RecastCompact.buildCompactHeightfield(telemetry, recipe.height(), recipe.step(), field);
        if (open.spanCount == 0) return null;
        RecastArea.erodeWalkableArea(telemetry, recipe.radius(), open);
        RecastRegion.buildDistanceField(telemetry, open);
        RecastRegion.buildRegions(telemetry, open, LEAST_ISLAND, LEAST_REGION);
        ContourSet outlines = RecastContour.buildContours(
                telemetry, open, OUTLINE_ERROR, 0, RecastConstants.RC_CONTOUR_TESS_WALL_EDGES);
        PolyMesh polygons = RecastMesh.buildPolyMesh(telemetry, outlines, MAX_POLYGON_CORNERS);
        if (polygons.npolys == 0) return null;
        return new Tile(polygons, Relief.of(polygons, open));
    }

    private void add(float[] triangles, boolean isSolid) {
        int count = triangles.length / 9;
        int[] areas = new int[count];
        // Recast would mark the slopes itself, but with Math.cos, and from one side only.
        for (int i = 0; i < count; i++) areas[i] = isGentle(triangles, 9 * i, isSolid) ? WALKABLE : BLOCKED;
        if (!isSolid) {
            RecastRasterization.rasterizeTriangles(field, triangles, areas, count, recipe.step(), telemetry);
            return;
        }
        for (int y = 1; y < triangles.length; y += 3) triangles[y] = Maths.clamp(triangles[y], region[1], region[4]);
        RecastRasterization.rasterizeTriangles(solid, triangles, areas, count, recipe.step(), telemetry);
        // A convex solid fills each column from its lowest face to its highest. Left hollow, it would have a floor
        // inside.
        for (int cell = 0; cell < solid.spans.length; cell++) {
            Span lowest = solid.spans[cell], highest = lowest;
            if (lowest == null) continue;
            while (highest.next != null) highest = highest.next;
            RecastRasterization.addSpan(
                    field, cell % side, cell / side, lowest.smin, highest.smax, highest.area, recipe.step());
            solid.spans[cell] = null;
        }
    }

    private boolean isGentle(float[] t, int at, boolean oneSided) {
        Vector3f normal = new Vector3f(t[at + 3] - t[at], t[at + 4] - t[at + 1], t[at + 5] - t[at + 2])
                .cross(t[at + 6] - t[at], t[at + 7] - t[at + 1], t[at + 8] - t[at + 2]);
        return (oneSided ? normal.y : Math.abs(normal.y)) > recipe.leastUp() * normal.length();
    }

    private void blockOutside() {
        for (int cell = 0; cell < field.spans.length; cell++) {
            int x = cell % side - recipe.border(), z = cell / side - recipe.border();
            boolean beside = x < inside[0] || x >= inside[1] || z < inside[2] || z >= inside[3];
            for (Span span = field.spans[cell]; span != null; span = span.next) {
                if (beside || span.smax < MARGIN || span.smax > MARGIN + inside[4]) span.area = BLOCKED;
            }
        }
    }
}
