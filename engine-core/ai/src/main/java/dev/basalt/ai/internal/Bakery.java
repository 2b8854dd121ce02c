package dev.basalt.ai.internal;

import dev.basalt.ai.NavMesh;
import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Origin;
import dev.basalt.physics.internal.shared.ShapeTriangles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Turns a level into {@link Polygons}, and bakes only the tiles that it has not seen. Tiles lie on a grid that is fixed
 * in absolute space, so moving the origin or the mesh's box keeps most of them.
 */
public final class Bakery {
    private static final int MAX_TILES = 65_536, MAX_BORDER_CELLS = 64;
    private static final float MAX_HEIGHT = 3000;
    /** Tiles that are out of use but kept, for a door that shuts again or a rollback. */
    private static final int SPARE_TILES = 32;

    /** A tile in the world: its column and row in this mesh, and the position of its frame. */
    record Placed(TileBaker.Tile tile, int column, int row, Vector3fc corner) {}

    private final Map<Long, Optional<TileBaker.Tile>> baked = new LinkedHashMap<>(16, 0.75f, true);
    private final Jobs jobs;
    private int bakes;

    Bakery(Jobs jobs) {
        this.jobs = jobs;
    }

    /** Refuses a mesh that could not be baked, or only in hours. */
    public static void check(NavMesh mesh) {
        float cell = Recipe.cellOf(mesh), tile = Recipe.TILE * cell;
        if (mesh.agentRadius() / cell > MAX_BORDER_CELLS) {
            throw new IllegalArgumentException(
                    "A NavMesh's cellSize of " + cell + " m is too fine for an agentRadius of " + mesh.agentRadius()
                            + " m; use a half or a third of the radius");
        }
        if ((mesh.size().x() / tile + 2) * (mesh.size().z() / tile + 2) > MAX_TILES) {
            throw new IllegalArgumentException(
                    "A NavMesh of " + mesh.size().x() + " by " + mesh.size().z() + " m is too large for cells of "
                            + cell + " m; make it smaller and move it with the player, or raise its cellSize");
        }
        if (mesh.size().y() > MAX_HEIGHT) {
            throw new IllegalArgumentException("A NavMesh can be up to " + MAX_HEIGHT + " m high, not "
                    + mesh.size().y());
        }
    }

    /** Returns how many tiles it has baked so far. */
    int bakes() {
        return bakes;
    }

    Polygons bake(NavMesh mesh, Vector3fc center, Origin origin, List<Piece> pieces) {
        check(mesh);
        Layout layout = new Layout(mesh, center, origin);
        List<List<Piece>> contents = layout.share(pieces);
        long[] keys = new long[contents.size()];
        Map<Long, Integer> missing = new LinkedHashMap<>();
        for (int tile = 0; tile < keys.length; tile++) {
            long key = layout.recipe.signature();
            for (int bound : layout.inside(tile)) key = Signatures.mix(key, bound);
            for (Piece piece : contents.get(tile)) key = Signatures.mix(key, piece.signature());
            keys[tile] = key;
            if (baked.get(key) == null) missing.putIfAbsent(key, tile);
        }
        List<Integer> work = List.copyOf(missing.values());
        TileBaker.@Nullable Tile[] results = new TileBaker.Tile[work.size()];
        jobs.forEach(work.size(), i -> results[i] = layout.bake(work.get(i), contents.get(work.get(i))));
        for (int i = 0; i < results.length; i++) baked.put(keys[work.get(i)], Optional.ofNullable(results[i]));
        bakes += results.length;

        List<Placed> placed = new ArrayList<>();
        long id = 0;
        for (int tile = 0; tile < keys.length; tile++) {
            TileBaker.Tile result =
                    Objects.requireNonNull(baked.get(keys[tile])).orElse(null);
            if (result == null) continue;
            Vector3f corner = layout.corner(tile);
            placed.add(new Placed(result, tile % layout.columns, tile / layout.columns, corner));
            id = Signatures.mix(Signatures.mix(Signatures.mix(id, keys[tile]), corner.x, corner.y), corner.z, 0f);
        }
        for (Iterator<Long> oldest = baked.keySet().iterator();
                baked.size() > keys.length + SPARE_TILES;
                oldest.remove()) {
            oldest.next();
        }
        return new Stitcher(layout.recipe, placed).stitch(id);
    }

    /** The tiles that a mesh's box touches. Cells and layers are counted from the absolute zero. */
    private static final class Layout {
        final Recipe recipe;
        final int columns, rows;
        private final Origin origin;
        private final long firstX, endX, firstZ, endZ, bottom, firstColumn, firstRow;
        private final int layers;

        Layout(NavMesh mesh, Vector3fc center, Origin origin) {
            this.origin = origin;
            recipe = Recipe.of(mesh);
            Vector3f half = mesh.size().div(2, new Vector3f());
            firstX = Math.round((origin.x() + center.x() - half.x) / recipe.cell());
            endX = Math.round((origin.x() + center.x() + half.x) / recipe.cell());
            firstZ = Math.round((origin.z() + center.z() - half.z) / recipe.cell());
            endZ = Math.round((origin.z() + center.z() + half.z) / recipe.cell());
            bottom = Math.round((origin.y() + center.y() - half.y) / Recipe.LAYER);
            layers = Math.round(mesh.size().y() / Recipe.LAYER);
            firstColumn = Math.floorDiv(firstX, Recipe.TILE);
            firstRow = Math.floorDiv(firstZ, Recipe.TILE);
            columns = (int) (Math.floorDiv(endX - 1, Recipe.TILE) - firstColumn) + 1;
            rows = (int) (Math.floorDiv(endZ - 1, Recipe.TILE) - firstRow) + 1;
        }

        /** Returns each tile's pieces in its own frame, in an order that depends only on what they are. */
        List<List<Piece>> share(List<Piece> pieces) {
            List<List<Piece>> contents = new ArrayList<>();
            for (int tile = 0; tile < columns * rows; tile++) contents.add(new ArrayList<>());
            float size = recipe.tileSize(), border = recipe.border() * recipe.cell();
            double x = cornerX(0), z = cornerZ(0);
            for (Piece piece : pieces) {
                float[] box = ShapeTriangles.bounds(piece.shape(), piece.position(), piece.rotation());
                int lastColumn = (int) Math.min(columns - 1, Math.floor((box[3] + border - x) / size));
                int lastRow = (int) Math.min(rows - 1, Math.floor((box[5] + border - z) / size));
                for (int row = (int) Math.max(0, (box[2] - border - z) / size); row <= lastRow; row++) {
                    for (int column = (int) Math.max(0, (box[0] - border - x) / size); column <= lastColumn; column++) {
                        int tile = row * columns + column;
                        Vector3fc at = piece.position();
                        Vector3f local =
                                new Vector3f((float) (at.x() - cornerX(tile)), (float) (at.y() - cornerY()), (float)
                                        (at.z() - cornerZ(tile)));
                        contents.get(tile).add(new Piece(piece.shape(), local, piece.rotation()));
                    }
                }
            }
            for (List<Piece> inTile : contents) inTile.sort(Comparator.comparingLong(Piece::signature));
            return contents;
        }

        int[] inside(int tile) {
            long x = cellX(tile), z = cellZ(tile);
            return new int[] {near(firstX - x), near(endX - x), near(firstZ - z), near(endZ - z), layers};
        }

        TileBaker.@Nullable Tile bake(int tile, List<Piece> pieces) {
            if (pieces.isEmpty()) return null;
            try {
                return new TileBaker(recipe, inside(tile)).bake(pieces);
            } catch (RuntimeException e) {
                Vector3f at = corner(tile);
                throw new IllegalStateException(
                        "The NavMesh could not be baked in the " + recipe.tileSize() + " m from x = " + at.x + ", z = "
                                + at.z + "; try another cellSize. " + e.getMessage(),
                        e);
            }
        }

        Vector3f corner(int tile) {
            return new Vector3f((float) cornerX(tile), (float) cornerY(), (float) cornerZ(tile));
        }

        private int near(long cell) {
            return (int) Math.max(-recipe.border(), Math.min(Recipe.TILE + recipe.border(), cell));
        }

        private long cellX(int tile) {
            return (firstColumn + tile % columns) * Recipe.TILE;
        }

        private long cellZ(int tile) {
            return (firstRow + tile / columns) * Recipe.TILE;
        }

        private double cornerX(int tile) {
            return (double) cellX(tile) * recipe.cell() - origin.x();
        }

        private double cornerY() {
            return (double) bottom * Recipe.LAYER - origin.y();
        }

        private double cornerZ(int tile) {
            return (double) cellZ(tile) * recipe.cell() - origin.z();
        }
    }
}
