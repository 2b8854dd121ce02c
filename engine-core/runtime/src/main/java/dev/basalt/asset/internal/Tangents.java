package dev.basalt.asset.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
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
            for (int axis = 0; axis < 3; axis++) tangents[a * 4 + axis] += (float) (tangent.get(axis) * angle);
        }
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            read(mesh.normals, vertex * 3, normal);
            if (!project(read(tangents, vertex * 4, tangent), normal) && !project(tangent.set(1, 0, 0), normal)) {
                tangent.set(0, 0, 1);
            }
            for (int axis = 0; axis < 3; axis++) tangents[vertex * 4 + axis] = (float) tangent.get(axis);
            tangents[vertex * 4 + 3] = signs[vertex] < 0 ? -1 : 1;
        }
        mesh.tangents = tangents;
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
