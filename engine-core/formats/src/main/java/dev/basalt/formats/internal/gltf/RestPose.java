package dev.basalt.formats.internal.gltf;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.MeshData;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Applies a node's morph weights and then its joints to a mesh, giving plain geometry that any renderer can draw. */
record RestPose(LoadContext context, List<Float> weights, List<Matrix4f> joints) {
    MeshData apply(MeshData mesh) {
        context.reserve(mesh.byteSize());
        float[] positions = array(mesh.positions());
        float[] normals = array(mesh.normals());
        float[] tangents = array(mesh.tangents());
        int[] indices = new int[mesh.indexCount()];
        mesh.indices().get(indices);
        List<MeshData.MorphTarget> targets = mesh.morphTargets();
        for (int i = 0; i < targets.size(); i++) {
            add(positions, 3, targets.get(i).positions(), weights.get(i));
            add(normals, 3, targets.get(i).normals(), weights.get(i));
            add(tangents, 4, targets.get(i).tangents(), weights.get(i));
        }
        boolean mirrored = mesh.influences() > 0 && !joints.isEmpty() && skin(mesh, positions, normals, tangents);
        for (int i = 0; mirrored && i < mesh.triangleCount() * 3; i += 3) {
            int first = indices[i];
            indices[i] = indices[i + 1];
            indices[i + 1] = first;
        }
        normalize(normals, 3);
        normalize(tangents, 4);
        var baked = MeshData.builder(positions)
                .topology(mesh.topology())
                .indices(indices)
                .normals(normals)
                .tangents(tangents)
                .colors(array(mesh.colors()));
        for (int set = 0; set < mesh.uvSets(); set++) baked.uvs(array(mesh.uvs(set)));
        return baked.build();
    }

    /** Returns whether the joints turn most of the mesh inside out. */
    private boolean skin(MeshData mesh, float[] positions, float[] normals, float[] tangents) {
        IntBuffer jointOf = mesh.joints();
        FloatBuffer weightOf = mesh.weights();
        var blend = new Matrix4f();
        var cofactors = new Matrix3f();
        var vector = new Vector3f();
        int mirrored = 0;
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            blend.zero();
            for (int i = 0; i < mesh.influences(); i++) {
                int joint = jointOf.get();
                if (joint < 0 || joint >= joints.size()) {
                    throw new BasaltException(
                            "a vertex uses joint " + joint + ", which is out of range: the skin has " + joints.size());
                }
                blend.fma4x3(joints.get(joint), weightOf.get());
            }
            float sign = blend.determinant3x3() < 0 ? -1 : 1;
            if (sign < 0) mirrored++;
            write(blend.transformPosition(read(positions, vertex * 3, vector)), positions, vertex * 3);
            if (normals.length > 0) {
                write(
                        read(normals, vertex * 3, vector)
                                .mul(blend.cofactor3x3(cofactors))
                                .mul(sign),
                        normals,
                        vertex * 3);
            }
            if (tangents.length > 0) {
                write(blend.transformDirection(read(tangents, vertex * 4, vector)), tangents, vertex * 4);
                tangents[vertex * 4 + 3] *= sign;
            }
        }
        return mirrored > mesh.vertexCount() / 2;
    }

    private static void add(float[] values, int width, FloatBuffer offsets, float weight) {
        if (values.length == 0 || weight == 0) return;
        for (int i = 0; i < offsets.limit(); i++) values[i / 3 * width + i % 3] += offsets.get(i) * weight;
    }

    private static void normalize(float[] values, int width) {
        var vector = new Vector3f();
        for (int at = 0; at < values.length; at += width) {
            if (read(values, at, vector).normalize().isFinite()) write(vector, values, at);
        }
    }

    private static Vector3f read(float[] values, int at, Vector3f dest) {
        return dest.set(values[at], values[at + 1], values[at + 2]);
    }

    private static void write(Vector3f vector, float[] values, int at) {
        for (int axis = 0; axis < 3; axis++) values[at + axis] = vector.get(axis);
    }

    private static float[] array(FloatBuffer buffer) {
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }
}
