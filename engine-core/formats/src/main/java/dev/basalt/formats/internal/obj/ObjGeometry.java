package dev.basalt.formats.internal.obj;

import dev.basalt.asset.Color;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.MeshData.Topology;
import dev.basalt.formats.internal.obj.ObjFile.Elements;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntOpenCustomHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHash;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/** Turns an OBJ file's elements into meshes, giving normals to the faces that lack them. */
final class ObjGeometry {
    /** The most that a corner can add to a mesh: a vertex with every attribute, and three indices. */
    private static final int BYTES_PER_CORNER = 76;

    private final ObjFile file;
    private final Triangulator triangulator = new Triangulator();

    /** The file's normals, then the ones made here. None has been normalized. */
    private final DoubleArrayList normals = new DoubleArrayList();

    private final Long2IntOpenHashMap smoothNormals = new Long2IntOpenHashMap();
    private final double[] faceNormal = new double[3];
    private final boolean byteColors;
    private double[] polygon = new double[12];
    private double area;

    ObjGeometry(LoadContext context, ObjFile file) {
        this.file = file;
        for (int i = 0; i < file.normals.size(); i++) normals.add(file.normals.getFloat(i));
        byteColors = file.colors.doubleStream().anyMatch(value -> value > 2);
        smoothNormals.defaultReturnValue(ObjFile.ABSENT);
        // A smoothing group can span materials, so all normals are summed before any mesh is built.
        file.groups
                .values()
                .forEach(styles -> styles.forEach((style, elements) -> {
                    context.reserve(elements.corners.size() / 3L * BYTES_PER_CORNER);
                    if (style.topology() == Topology.TRIANGLES) completeNormals(elements);
                }));
    }

    /** Returns the summed area of the faces as polygons, which for a bent face is less than that of its triangles. */
    double area() {
        return area;
    }

    private void completeNormals(Elements faces) {
        int[] corners = faces.corners.elements();
        for (int face = 0, first = 0; face < faces.sizes.size(); first += faces.sizes.getInt(face++)) {
            int size = faces.sizes.getInt(face);
            int group = faces.smoothingGroups.getInt(face);
            loadPolygon(corners, first, size);
            area += length(faceNormal, 0) / 2;
            int flat = ObjFile.ABSENT;
            for (int at = first * 3; at < (first + size) * 3; at += 3) {
                if (corners[at + 2] != ObjFile.ABSENT && length(normals.elements(), corners[at + 2] * 3) > 0) continue;
                long key = (long) group << Integer.SIZE | corners[at];
                int normal = group == 0 ? flat : smoothNormals.get(key);
                if (normal == ObjFile.ABSENT) {
                    normal = normals.size() / 3;
                    normals.size(normals.size() + 3);
                    flat = normal;
                    if (group != 0) smoothNormals.put(key, normal);
                }
                for (int axis = 0; axis < 3; axis++) normals.elements()[normal * 3 + axis] += faceNormal[axis];
                corners[at + 2] = normal;
            }
        }
    }

    /** Fills {@link #polygon}, and {@link #faceNormal} by Newell's method, which makes its length twice the area. */
    private void loadPolygon(int[] corners, int first, int size) {
        if (polygon.length < size * 3) polygon = new double[size * 3];
        float[] positions = file.positions.elements();
        for (int i = 0; i < size; i++) {
            for (int axis = 0; axis < 3; axis++) {
                polygon[i * 3 + axis] = (double) positions[corners[(first + i) * 3] * 3 + axis]
                        - positions[corners[first * 3] * 3 + axis];
            }
        }
        Arrays.fill(faceNormal, 0);
        for (int a = 3; a + 3 < size * 3; a += 3) {
            faceNormal[0] += polygon[a + 1] * polygon[a + 5] - polygon[a + 2] * polygon[a + 4];
            faceNormal[1] += polygon[a + 2] * polygon[a + 3] - polygon[a] * polygon[a + 5];
            faceNormal[2] += polygon[a] * polygon[a + 4] - polygon[a + 1] * polygon[a + 3];
        }
    }

    MeshData build(Topology topology, Elements elements, boolean needsTangents) {
        int[] corners = elements.corners.elements();
        var distinct = new IntArrayList();
        int[] vertexOf = weld(corners, elements.corners.size() / 3, distinct);
        var indices = new IntArrayList();
        for (int element = 0, first = 0; element < elements.sizes.size(); first += elements.sizes.getInt(element++)) {
            int size = elements.sizes.getInt(element);
            int start = indices.size();
            if (topology == Topology.TRIANGLES) {
                if (size > 3) loadPolygon(corners, first, size);
                triangulator.cut(polygon, size, faceNormal, indices);
            } else {
                for (int i = 0; i + topology.corners() <= size; i++) {
                    for (int end = 0; end < topology.corners(); end++) indices.add(i + end);
                }
            }
            for (int i = start; i < indices.size(); i++) indices.set(i, vertexOf[first + indices.getInt(i)]);
        }
        return vertices(corners, distinct, topology == Topology.TRIANGLES)
                .topology(topology)
                .indices(indices.toIntArray())
                .generateTangents(needsTangents ? 0 : -1)
                .build();
    }

    /** Returns each corner's vertex, and lists the first corner of each vertex. */
    private static int[] weld(int[] corners, int count, IntArrayList distinct) {
        // Keys are corner numbers plus one, since the map keeps 0 for free slots.
        var seen = new Int2IntOpenCustomHashMap(count / 4, new IntHash.Strategy() {
            @Override
            public int hashCode(int key) {
                int position = HashCommon.murmurHash3(corners[key * 3 - 3]);
                return HashCommon.murmurHash3(position + corners[key * 3 - 2]) + corners[key * 3 - 1];
            }

            @Override
            public boolean equals(int a, int b) {
                return (a == 0 || b == 0)
                        ? a == b
                        : Arrays.equals(corners, a * 3 - 3, a * 3, corners, b * 3 - 3, b * 3);
            }
        });
        seen.defaultReturnValue(ObjFile.ABSENT);
        int[] vertexOf = new int[count];
        for (int corner = 0; corner < count; corner++) {
            int earlier = seen.putIfAbsent(corner + 1, distinct.size());
            vertexOf[corner] = earlier == ObjFile.ABSENT ? distinct.size() : earlier;
            if (earlier == ObjFile.ABSENT) distinct.add(corner);
        }
        return vertexOf;
    }

    private MeshData.Builder vertices(int[] corners, IntArrayList distinct, boolean shaded) {
        int count = distinct.size();
        float[] positions = new float[count * 3];
        float[] unitNormals = new float[shaded ? count * 3 : 0];
        float[] uvs = new float[file.uvs.isEmpty() ? 0 : count * 2];
        float[] colors = new float[file.colors.isEmpty() ? 0 : count * 4];
        for (int vertex = 0; vertex < count; vertex++) {
            int at = distinct.getInt(vertex) * 3;
            file.positions.getElements(corners[at] * 3, positions, vertex * 3, 3);
            if (corners[at + 1] != ObjFile.ABSENT) file.uvs.getElements(corners[at + 1] * 2, uvs, vertex * 2, 2);
            if (shaded) normalize(corners[at + 2] * 3, unitNormals, vertex * 3);
            if (colors.length > 0) color(corners[at] * 3, colors, vertex * 4);
        }
        var mesh = MeshData.builder(positions).normals(unitNormals).colors(colors);
        return uvs.length == 0 ? mesh : mesh.uvs(uvs);
    }

    private void normalize(int from, float[] dest, int to) {
        double length = length(normals.elements(), from);
        for (int axis = 0; axis < 3; axis++) {
            dest[to + axis] = length > 0 ? (float) (normals.getDouble(from + axis) / length) : axis == 1 ? 1 : 0;
        }
    }

    /** Vertex colours are sRGB, from 0 to 1 or, as some scanners write them, to 255. */
    private void color(int from, float[] dest, int to) {
        Arrays.fill(dest, to, to + 4, 1);
        if (from >= file.colors.size()) return;
        float[] rgb = file.colors.elements();
        float full = byteColors ? 255 : 1;
        Color color = Color.srgb(rgb[from] / full, rgb[from + 1] / full, rgb[from + 2] / full);
        dest[to] = color.r();
        dest[to + 1] = color.g();
        dest[to + 2] = color.b();
    }

    private static double length(double[] v, int at) {
        return Math.sqrt(v[at] * v[at] + v[at + 1] * v[at + 1] + v[at + 2] * v[at + 2]);
    }
}
