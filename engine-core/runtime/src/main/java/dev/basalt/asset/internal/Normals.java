package dev.basalt.asset.internal;

import java.util.stream.IntStream;

/** Computes the normals of triangle meshes, in doubles, since the cross products of tiny models underflow floats. */
final class Normals {
    private Normals() {}

    /** Gives every corner its own vertex and its triangle's normal. Morph targets get the matching normal offsets. */
    static void flatten(MeshArrays mesh) {
        mesh.gather(mesh.indices);
        mesh.indices = IntStream.range(0, mesh.indices.length).toArray();
        mesh.normals = averaged(mesh.positions, mesh.indices);
        mesh.morphs.replaceAll(morph -> {
            if (morph.positions().length == 0) return morph;
            float[] moved = mesh.positions.clone();
            for (int i = 0; i < moved.length; i++) moved[i] += morph.positions()[i];
            float[] offsets = averaged(moved, mesh.indices);
            for (int i = 0; i < offsets.length; i++) offsets[i] -= mesh.normals[i];
            return new MeshArrays.Morph(morph.positions(), offsets, morph.tangents());
        });
    }

    /** Returns unit normals weighted by area. A vertex that only collapsed triangles use points up. */
    static float[] averaged(float[] positions, int[] indices) {
        double[] sums = new double[positions.length];
        double[] cross = new double[3];
        for (int i = 0; i < indices.length; i += 3) {
            cross(positions, indices, i, cross);
            for (int corner = 0; corner < 3; corner++) {
                for (int axis = 0; axis < 3; axis++) sums[indices[i + corner] * 3 + axis] += cross[axis];
            }
        }
        float[] normals = new float[positions.length];
        for (int i = 0; i < sums.length; i += 3) {
            double length = Math.sqrt(sums[i] * sums[i] + sums[i + 1] * sums[i + 1] + sums[i + 2] * sums[i + 2]);
            if (length > 0 && Double.isFinite(length)) {
                for (int axis = 0; axis < 3; axis++) normals[i + axis] = (float) (sums[i + axis] / length);
            } else {
                normals[i + 1] = 1;
            }
        }
        return normals;
    }

    /** Stores the cross product of the edges of the triangle at {@code first}, and returns its length. */
    static double cross(float[] p, int[] indices, int first, double[] dest) {
        int a = indices[first] * 3;
        int b = indices[first + 1] * 3;
        int c = indices[first + 2] * 3;
        double ux = (double) p[b] - p[a];
        double uy = (double) p[b + 1] - p[a + 1];
        double uz = (double) p[b + 2] - p[a + 2];
        double vx = (double) p[c] - p[a];
        double vy = (double) p[c + 1] - p[a + 1];
        double vz = (double) p[c + 2] - p[a + 2];
        dest[0] = uy * vz - uz * vy;
        dest[1] = uz * vx - ux * vz;
        dest[2] = ux * vy - uy * vx;
        return Math.sqrt(dest[0] * dest[0] + dest[1] * dest[1] + dest[2] * dest[2]);
    }
}
