package dev.basalt.ai.internal;

import dev.basalt.math.Maths;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.recast4j.detour.Link;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.detour.NavMeshParams;
import org.recast4j.detour.Poly;
import org.recast4j.recast.PolyMesh;

/** Joins baked tiles into a Detour mesh, and copies that into the flat arrays of {@link Polygons}. */
final class Stitcher {
    /** In metres: how near a border a vertex must be to lie on it, and the least length of a side. */
    private static final float FLUSH = 0.004f;

    private final Recipe recipe;
    private final List<Bakery.Placed> tiles;
    private final NavMesh detour;
    private final int[] firstOfTile;
    private final IntArrayList firstSide = new IntArrayList(), across = new IntArrayList();
    private final FloatArrayList sides = new FloatArrayList(), frames = new FloatArrayList();
    private final List<Relief> reliefs = new ArrayList<>();
    private final LongArrayList refs = new LongArrayList();

    Stitcher(Recipe recipe, List<Bakery.Placed> tiles) {
        this.recipe = recipe;
        this.tiles = tiles;
        NavMeshParams params = new NavMeshParams();
        params.tileWidth = recipe.tileSize();
        params.tileHeight = recipe.tileSize();
        params.maxTiles = Math.max(1, tiles.size());
        detour = new NavMesh(params, TileBaker.MAX_POLYGON_CORNERS);
        firstOfTile = new int[params.maxTiles];
    }

    Polygons stitch(long id) {
        List<MeshTile> added = new ArrayList<>();
        int count = 0;
        for (Bakery.Placed tile : tiles) {
            long ref = detour.addTile(NavMeshBuilder.createNavMeshData(describe(tile)), 0, 0);
            added.add(detour.getTileByRef(ref));
            firstOfTile[NavMesh.decodePolyIdTile(ref)] = count;
            count += tile.tile().polygons().npolys;
        }
        for (int i = 0; i < tiles.size(); i++) {
            MeshTile tile = added.get(i);
            for (Poly polygon : tile.data.polys) {
                refs.add(detour.getPolyRefBase(tile) | polygon.index);
                firstSide.add(across.size());
                for (int edge = 0; edge < polygon.vertCount; edge++) addEdge(tile, polygon, edge);
                Bakery.Placed placed = tiles.get(i);
                reliefs.add(placed.tile().reliefs().get(polygon.index));
                frames.addElements(frames.size(), new float[] {
                    placed.corner().x(), floorOf(placed), placed.corner().z()
                });
            }
        }
        firstSide.add(across.size());
        return new Polygons(
                id,
                recipe,
                new Corridors(detour, refs.toLongArray(), firstOfTile),
                firstSide.toIntArray(),
                sides.toFloatArray(),
                across.toIntArray(),
                reliefs.toArray(Relief[]::new),
                frames.toFloatArray());
    }

    /** Returns the height from which a tile counts its layers. */
    private static float floorOf(Bakery.Placed placed) {
        return placed.corner().y() + placed.tile().polygons().bmin[1] - TileBaker.Tile.EXCESS;
    }

    private NavMeshDataCreateParams describe(Bakery.Placed placed) {
        PolyMesh mesh = placed.tile().polygons();
        Vector3fc corner = placed.corner();
        NavMeshDataCreateParams params = new NavMeshDataCreateParams();
        params.verts = mesh.verts;
        params.vertCount = mesh.nverts;
        params.polys = mesh.polys;
        params.polyAreas = mesh.areas;
        params.polyFlags = new int[mesh.npolys];
        Arrays.fill(params.polyFlags, 1);
        params.polyCount = mesh.npolys;
        params.nvp = mesh.nvp;
        params.tileX = placed.column();
        params.tileZ = placed.row();
        params.bmin = new float[] {corner.x(), floorOf(placed), corner.z()};
        params.bmax =
                new float[] {corner.x() + recipe.tileSize(), corner.y() + mesh.bmax[1], corner.z() + recipe.tileSize()};
        params.walkableHeight = recipe.height() * Recipe.LAYER;
        params.walkableRadius = recipe.radius() * recipe.cell();
        params.walkableClimb = recipe.step() * Recipe.LAYER;
        params.cs = recipe.cell();
        params.ch = Recipe.LAYER;
        return params;
    }

    /** An edge on a tile's border may lead to several polygons, or in part to none, so it becomes several sides. */
    private void addEdge(MeshTile tile, Poly polygon, int edge) {
        Vector3f from = vertex(tile, polygon, edge), to = vertex(tile, polygon, edge + 1);
        float length = Maths.length(to.x - from.x, to.z - from.z);
        if (length < FLUSH) return;
        List<Opening> openings = new ArrayList<>();
        for (int i = tile.polyLinks[polygon.index]; i != NavMesh.DT_NULL_LINK; i = tile.links.get(i).next) {
            Link link = tile.links.get(i);
            if (link.edge != edge) continue;
            boolean border = (polygon.neis[edge] & NavMesh.DT_EXT_LINK) != 0;
            openings.add(border ? overlap(from, to, length, link.ref) : new Opening(0, length, indexOf(link.ref)));
        }
        openings.sort(Comparator.comparingDouble(Opening::start).thenComparingInt(Opening::polygon));
        float done = 0;
        for (Opening opening : openings) {
            if (opening.end - opening.start < FLUSH) continue;
            if (opening.start > done + FLUSH) addSide(from, to, done / length, opening.start / length, Polygons.NONE);
            addSide(from, to, opening.start / length, opening.end / length, opening.polygon);
            done = Math.max(done, opening.end);
        }
        if (done <= length - FLUSH) addSide(from, to, done / length, 1, Polygons.NONE);
    }

    /** The part of an edge, in metres from its start, that leads to a polygon. */
    private record Opening(float start, float end, int polygon) {}

    private Opening overlap(Vector3f from, Vector3f to, float length, long ref) {
        MeshTile tile = detour.getTile(NavMesh.decodePolyIdTile(ref));
        Poly other = tile.data.polys[(int) (ref - detour.getPolyRefBase(tile))];
        float alongX = (to.x - from.x) / length, alongZ = (to.z - from.z) / length, start = length, end = 0;
        for (int i = 0; i < other.vertCount; i++) {
            Vector3f offset = vertex(tile, other, i).sub(from);
            if (Math.abs(offset.x * alongZ - offset.z * alongX) > recipe.cell() / 2) continue;
            float along = offset.x * alongX + offset.z * alongZ;
            start = Math.min(start, along);
            end = Math.max(end, along);
        }
        return new Opening(Math.max(0, start), Math.min(length, end), indexOf(ref));
    }

    private int indexOf(long ref) {
        return Corridors.indexOf(detour, firstOfTile, ref);
    }

    private void addSide(Vector3f from, Vector3f to, float start, float end, int polygon) {
        Vector3f a = from.lerp(to, start, new Vector3f()), b = end == 1 ? to : from.lerp(to, end, new Vector3f());
        float length = Maths.length(to.x - from.x, to.z - from.z);
        sides.addElements(sides.size(), new float[] {
            a.x, a.y, a.z, b.x, b.y, b.z, (from.z - to.z) / length, (to.x - from.x) / length, (end - start) * length
        });
        across.add(polygon);
    }

    private static Vector3f vertex(MeshTile tile, Poly polygon, int corner) {
        int at = 3 * polygon.verts[corner % polygon.vertCount];
        return new Vector3f(tile.data.verts[at], tile.data.verts[at + 1], tile.data.verts[at + 2]);
    }
}
