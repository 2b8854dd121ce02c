package dev.basalt.asset.internal;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2IntOpenCustomHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHash;
import java.util.Arrays;
import org.joml.Vector3d;

/**
 * Generates tangents by the rules that normal maps are baked with (MikkTSpace's): each triangle's tangent is projected
 * onto the vertex's plane and weighted by the corner's angle, and a vertex on a mirror seam is split in two.
 */
final class Tangents {
    private Tangents() {}

    static void generate(MeshArrays mesh, int uvSet) {
        byte[] signs = splitMirrorSeams(mesh, mesh.uvs.get(uvSet));
        float[] uv = mesh.uvs.get(uvSet);
        int[] indices = mesh.indices;
        int[] shared = firstOfEqualVertices(mesh, uv, signs);
        float[] tangents = new float[mesh.vertexCount() * 4];
        var origin = new Vector3d();
        var edge1 = new Vector3d();
        var edge2 = new Vector3d();
        var normal = new Vector3d();
        var tangent = new Vector3d();
        for (int i = 0; i < indices.length; i++) {
            int first = i - i % 3;
            int a = indices[i];
            int b = indices[first + (i + 1) % 3];
            int c = indices[first + (i + 2) % 3];
            read(mesh.positions, a * 3, origin);
            read(mesh.positions, b * 3, edge1).sub(origin);
            read(mesh.positions, c * 3, edge2).sub(origin);
            read(mesh.normals, a * 3, normal);
            double dv1 = (double) uv[b * 2 + 1] - uv[a * 2 + 1];
            double dv2 = (double) uv[c * 2 + 1] - uv[a * 2 + 1];
            tangent.set(edge1.x * dv2 - edge2.x * dv1, edge1.y * dv2 - edge2.y * dv1, edge1.z * dv2 - edge2.z * dv1);
            tangent.mul(-handedness(uv, indices, first));
            if (!project(tangent, normal) || !project(edge1, normal) || !project(edge2, normal)) continue;
            double angle = StrictMath.acos(Math.max(-1, Math.min(1, edge1.dot(edge2))));
            for (int axis = 0; axis < 3; axis++) tangents[shared[a] * 4 + axis] += (float) (tangent.get(axis) * angle);
        }
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            if (shared[vertex] != vertex) {
                System.arraycopy(tangents, shared[vertex] * 4, tangents, vertex * 4, 4);
                continue;
            }
            read(mesh.normals, vertex * 3, normal);
            if (!project(read(tangents, vertex * 4, tangent), normal) && !project(tangent.set(1, 0, 0), normal)) {
                tangent.set(0, 0, 1);
            }
            for (int axis = 0; axis < 3; axis++) tangents[vertex * 4 + axis] = (float) tangent.get(axis);
            tangents[vertex * 4 + 3] = signs[vertex] < 0 ? -1 : 1;
        }
        mesh.tangents = tangents;
    }

    /** Vertices that are equal in all that matters here share a tangent, however the mesh happens to be indexed. */
    private static int[] firstOfEqualVertices(MeshArrays mesh, float[] uv, byte[] signs) {
        float[] p = mesh.positions;
        float[] n = mesh.normals;
        var seen = new Int2IntOpenCustomHashMap(mesh.vertexCount(), new IntHash.Strategy() {
            // The map compares against key 0 to find free slots, so keys are vertex numbers plus one.
            @Override
            public int hashCode(int key) {
                int hash = 0;
                for (int i = key * 3 - 3; i < key * 3; i++) {
                    hash = HashCommon.murmurHash3(hash ^ Float.floatToIntBits(p[i])) + Float.floatToIntBits(n[i]);
                }
                return HashCommon.murmurHash3(hash ^ Float.floatToIntBits(uv[key * 2 - 2]))
                        + Float.floatToIntBits(uv[key * 2 - 1]);
            }

            @Override
            public boolean equals(int a, int b) {
                if (a == 0 || b == 0) return a == b;
                return signs[a - 1] == signs[b - 1]
                        && Arrays.equals(p, a * 3 - 3, a * 3, p, b * 3 - 3, b * 3)
                        && Arrays.equals(n, a * 3 - 3, a * 3, n, b * 3 - 3, b * 3)
                        && Arrays.equals(uv, a * 2 - 2, a * 2, uv, b * 2 - 2, b * 2);
            }
        });
        seen.defaultReturnValue(-1);
        int[] first = new int[mesh.vertexCount()];
        for (int vertex = 0; vertex < first.length; vertex++) {
            int earlier = seen.putIfAbsent(vertex + 1, vertex);
            first[vertex] = earlier < 0 ? vertex : earlier;
        }
        return first;
    }

    /** Duplicates vertices that triangles of both handednesses share, and returns each vertex's handedness. */
    private static byte[] splitMirrorSeams(MeshArrays mesh, float[] uv) {
        int count = mesh.vertexCount();
        byte[] signs = new byte[count * 2];
        int[] twins = new int[count];
        var sources = new IntArrayList(count);
        for (int vertex = 0; vertex < count; vertex++) sources.add(vertex);
        int[] indices = Arrays.copyOf(mesh.indices, mesh.indices.length);
        for (int i = 0; i < indices.length; i++) {
            byte sign = handedness(uv, mesh.indices, i - i % 3);
            int vertex = indices[i];
            if (signs[vertex] == 0) signs[vertex] = sign;
            if (sign == 0 || signs[vertex] == sign) continue;
            if (twins[vertex] == 0) {
                twins[vertex] = sources.size();
                signs[sources.size()] = sign;
                sources.add(vertex);
            }
            indices[i] = twins[vertex];
        }
        if (sources.size() > count) {
            mesh.gather(sources.toIntArray());
            mesh.indices = indices;
        }
        return signs;
    }

    /** V runs down the image while a normal map's green runs up, so an unmirrored triangle has negative UV area. */
    private static byte handedness(float[] uv, int[] indices, int first) {
        int a = indices[first] * 2;
        int b = indices[first + 1] * 2;
        int c = indices[first + 2] * 2;
        double area = ((double) uv[b] - uv[a]) * ((double) uv[c + 1] - uv[a + 1])
                - ((double) uv[c] - uv[a]) * ((double) uv[b + 1] - uv[a + 1]);
        return (byte) -Math.signum(area);
    }

    private static Vector3d read(float[] values, int at, Vector3d dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    /** Turns the vector into a unit vector at right angles to the normal, if it has such a part. */
    private static boolean project(Vector3d vector, Vector3d normal) {
        double along = vector.dot(normal);
        double length =
                vector.sub(normal.x * along, normal.y * along, normal.z * along).length();
        if (length == 0 || !Double.isFinite(length)) return false;
        vector.div(length);
        return true;
    }
}
