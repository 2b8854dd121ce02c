package dev.basalt.gameplay;

import dev.basalt.asset.MeshData;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A convex solid as its flat faces, which planes can cut. It is immutable. */
final class Shard {
    /** Each site is the loneliest of this many, which keeps slivers rare. */
    private static final int CANDIDATES = 4;

    private record Corner(Vector3fc position, Vector3fc normal, Vector2fc uv) {
        Corner towards(Corner other, float share) {
            return new Corner(
                    position.lerp(other.position, share, new Vector3f()),
                    normal.lerp(other.normal, share, new Vector3f()),
                    uv.lerp(other.uv, share, new Vector2f()));
        }
    }

    /** Each is convex, and anticlockwise from outside. */
    private final List<List<Corner>> faces;
    /** The longest side of the whole mesh's box, which one repeat of a texture covers on a cut face. */
    private final float size;

    private Shard(List<List<Corner>> faces, float size) {
        this.faces = faces;
        this.size = size;
    }

    static Shard of(MeshData mesh) {
        FloatBuffer positions = mesh.positions(),
                normals = mesh.normals(),
                uvs = mesh.uvSets() > 0 ? mesh.uvs(0) : null;
        IntBuffer indices = mesh.indices();
        List<List<Corner>> faces = new ArrayList<>();
        Vector3f least = new Vector3f(Float.MAX_VALUE), most = new Vector3f(-Float.MAX_VALUE);
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            List<Corner> face = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                int vertex = indices.get(3 * triangle + i);
                Vector3f position = read(positions, vertex);
                least.min(position);
                most.max(position);
                face.add(new Corner(
                        position,
                        read(normals, vertex),
                        uvs == null ? new Vector2f() : new Vector2f(uvs.get(2 * vertex), uvs.get(2 * vertex + 1))));
            }
            faces.add(face);
        }
        return new Shard(faces, most.sub(least).get(most.maxComponent()));
    }

    private static Vector3f read(FloatBuffer values, int vertex) {
        return new Vector3f(values.get(3 * vertex), values.get(3 * vertex + 1), values.get(3 * vertex + 2));
    }

    /** Returns the Voronoi cells of random sites within it: what is nearer to each site than to any other. */
    List<Shard> shatter(int count, long seed) {
        if (faces.isEmpty()) return List.of();
        List<Vector3f> sites = sites(count, new Rng(seed));
        List<Shard> cells = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Vector3f site = sites.get(i);
            Shard cell = this;
            // Nearest first, since those cuts leave the least for the others to look at.
            for (Vector3f other : sites.stream()
                    .sorted(Comparator.comparingDouble(site::distanceSquared))
                    .skip(1)
                    .toList()) {
                Vector3f normal = other.sub(site, new Vector3f()).normalize();
                cell = cell.behind(normal, normal.dot(other.lerp(site, 0.5f, new Vector3f())));
            }
            cells.add(cell);
        }
        return cells;
    }

    private List<Vector3f> sites(int count, Rng rng) {
        Vector3f middle = new Vector3f();
        for (List<Corner> face : faces) {
            middle.add(face.get(0).position).add(face.get(1).position).add(face.get(2).position);
        }
        middle.div(3f * faces.size());
        List<Vector3f> sites = new ArrayList<>();
        while (sites.size() < count) {
            Vector3f best = middle;
            float bestRoom = -1;
            for (int i = 0; i < CANDIDATES; i++) {
                List<Corner> face = rng.pick(faces);
                Vector3f site = face.get(0).position.lerp(face.get(1).position, rng.nextFloat(), new Vector3f());
                site.lerp(face.get(2).position, 1 - Maths.sqrt(rng.nextFloat()))
                        .lerp(middle, 1 - 0.9f * Maths.pow(rng.nextFloat(), 1 / 3f));
                float room = Float.MAX_VALUE;
                for (Vector3f other : sites) room = Math.min(room, site.distanceSquared(other));
                if (room > bestRoom) {
                    best = site;
                    bestRoom = room;
                }
            }
            sites.add(best);
        }
        return sites;
    }

    /** Returns the part where {@code normal · position <= offset}, closed by a new face. */
    private Shard behind(Vector3fc normal, float offset) {
        List<List<Corner>> kept = new ArrayList<>();
        List<Vector3fc> rim = new ArrayList<>();
        for (List<Corner> face : faces) {
            List<Corner> rest = new ArrayList<>();
            for (int i = 0; i < face.size(); i++) {
                Corner a = face.get(i), b = face.get((i + 1) % face.size());
                float overA = normal.dot(a.position) - offset, overB = normal.dot(b.position) - offset;
                if (overA <= 0) rest.add(a);
                if ((overA <= 0) == (overB <= 0)) continue;
                // From the kept end, so that the two faces at an edge cut it at the very same point.
                Corner cut = overA <= 0 ? a.towards(b, overA / (overA - overB)) : b.towards(a, overB / (overB - overA));
                rest.add(cut);
                rim.add(cut.position);
            }
            if (rest.size() >= 3) kept.add(rest);
        }
        List<Corner> lid = lid(rim, normal);
        if (lid.size() >= 3) kept.add(lid);
        return new Shard(kept, size);
    }

    /** Returns the convex hull of points in a plane, by Andrew's monotone chain. */
    private List<Corner> lid(List<Vector3fc> rim, Vector3fc normal) {
        Vector3f
                u =
                        new Vector3f()
                                .setComponent(normal.minComponent(), 1)
                                .cross(normal)
                                .normalize(),
                v = normal.cross(u, new Vector3f());
        List<Corner> sorted = new ArrayList<>(), hull = new ArrayList<>();
        for (Vector3fc point : rim) {
            sorted.add(new Corner(point, normal, new Vector2f(0.5f + u.dot(point) / size, 0.5f + v.dot(point) / size)));
        }
        sorted.sort(Comparator.<Corner>comparingDouble(corner -> corner.uv.x())
                .thenComparingDouble(corner -> corner.uv.y()));
        for (int half = 0; half < 2 && !sorted.isEmpty(); half++) {
            int floor = hull.size();
            for (Corner next : sorted) {
                while (hull.size() >= floor + 2
                        && !turnsLeft(hull.get(hull.size() - 2).uv, hull.get(hull.size() - 1).uv, next.uv)) {
                    hull.remove(hull.size() - 1);
                }
                hull.add(next);
            }
            hull.remove(hull.size() - 1);
            Collections.reverse(sorted);
        }
        return hull;
    }

    private static boolean turnsLeft(Vector2fc a, Vector2fc b, Vector2fc c) {
        return (double) (b.x() - a.x()) * (c.y() - a.y()) > (double) (b.y() - a.y()) * (c.x() - a.x());
    }

    /** Returns x, y and z of each different corner. */
    float[] points() {
        FloatArrayList points = new FloatArrayList();
        faces.stream()
                .flatMap(List::stream)
                .map(Corner::position)
                .distinct()
                .forEach(at -> points.addElements(points.size(), new float[] {at.x(), at.y(), at.z()}));
        return points.toFloatArray();
    }

    MeshData toMesh(Vector3fc center) {
        FloatArrayList positions = new FloatArrayList(), normals = new FloatArrayList(), uvs = new FloatArrayList();
        IntArrayList indices = new IntArrayList();
        for (List<Corner> face : faces) {
            int first = positions.size() / 3;
            for (int i = 2; i < face.size(); i++) {
                indices.addElements(indices.size(), new int[] {first, first + i - 1, first + i});
            }
            for (Corner corner : face) {
                Vector3f at = corner.position.sub(center, new Vector3f()),
                        normal = corner.normal.normalize(new Vector3f());
                if (!normal.isFinite()) normal.set(0, 1, 0);
                positions.addElements(positions.size(), new float[] {at.x, at.y, at.z});
                normals.addElements(normals.size(), new float[] {normal.x, normal.y, normal.z});
                uvs.addElements(uvs.size(), new float[] {corner.uv.x(), corner.uv.y()});
            }
        }
        return MeshData.builder(positions.toFloatArray())
                .indices(indices.toIntArray())
                .normals(normals.toFloatArray())
                .uvs(uvs.toFloatArray())
                .generateTangents(0)
                .build();
    }
}
