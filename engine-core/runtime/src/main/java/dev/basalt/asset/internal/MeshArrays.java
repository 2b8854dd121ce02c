package dev.basalt.asset.internal;

import dev.basalt.asset.Bounds;
import dev.basalt.asset.MeshData.Topology;
import java.util.ArrayList;
import java.util.List;

/** The arrays behind a mesh. Copies share them, so an array is replaced and never written once it is stored here. */
@SuppressWarnings("MutablePublicArray") // NONE has no elements to change.
public final class MeshArrays {
    public static final float[] NONE = {};

    public record Morph(float[] positions, float[] normals, float[] tangents) {}

    public Topology topology = Topology.TRIANGLES;
    public boolean indexed;
    public int[] indices = {};
    public float[] positions = NONE;
    public float[] normals = NONE;
    public float[] tangents = NONE;
    public float[] colors = NONE;
    public int influences;
    public int[] joints = {};
    public float[] weights = NONE;
    public final List<float[]> uvs = new ArrayList<>();
    public final List<Morph> morphs = new ArrayList<>();

    public MeshArrays copy() {
        var copy = new MeshArrays();
        copy.topology = topology;
        copy.indexed = indexed;
        copy.indices = indices;
        copy.positions = positions;
        copy.normals = normals;
        copy.tangents = tangents;
        copy.colors = colors;
        copy.influences = influences;
        copy.joints = joints;
        copy.weights = weights;
        copy.uvs.addAll(uvs);
        copy.morphs.addAll(morphs);
        return copy;
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public void validate() {
        check("positions", positions, 3);
        check("normals", normals, 3);
        check("tangents", tangents, 4);
        check("colours", colors, 4);
        check("weights", weights, influences);
        for (float[] set : uvs) check("texture coordinates", set, 2);
        for (Morph morph : morphs) {
            check("morph positions", morph.positions, 3);
            check("morph normals", morph.normals, 3);
            check("morph tangents", morph.tangents, 3);
        }
        if (influences % 4 != 0 || joints.length != weights.length || weights.length != influences * vertexCount()) {
            throw new IllegalArgumentException("a skin needs the same multiple of 4 joints and weights a vertex");
        }
        if (indices.length % topology.corners() != 0) {
            throw new IllegalArgumentException(
                    topology + " need a multiple of " + topology.corners() + " indices, not " + indices.length);
        }
        int vertices = vertexCount();
        for (int index : indices) {
            if (index < 0 || index >= vertices) {
                throw new IllegalArgumentException("index " + Integer.toUnsignedString(index)
                        + " is out of range: there are " + vertices + " vertices");
            }
        }
        indexed = true;
    }

    private void check(String name, float[] values, int width) {
        if (values.length != 0 && values.length != (long) width * vertexCount()) {
            throw new IllegalArgumentException(name + " have " + values.length + " values, but " + vertexCount()
                    + " vertices need " + width + " each");
        }
        for (int i = 0; i < values.length; i++) {
            if (!Float.isFinite(values[i])) {
                throw new IllegalArgumentException(name + " hold " + values[i] + " at vertex " + i / width);
            }
        }
    }

    /** Supplies the normals that triangles must have, and tangents if a set of coordinates is named. */
    public void completeShading(boolean smooth, int tangentUvSet) {
        if (smooth) {
            normals = Normals.averaged(positions, indices);
        } else if (normals.length == 0) {
            Normals.flatten(this);
        }
        if (tangents.length == 0 && tangentUvSet >= 0 && tangentUvSet < uvs.size()) {
            Tangents.generate(this, tangentUvSet);
        }
    }

    /** Rebuilds the vertices so that new vertex i is a copy of {@code sources[i]}. The caller renumbers the indices. */
    void gather(int[] sources) {
        positions = gather(positions, 3, sources);
        normals = gather(normals, 3, sources);
        tangents = gather(tangents, 4, sources);
        colors = gather(colors, 4, sources);
        weights = gather(weights, influences, sources);
        int[] gathered = new int[sources.length * influences];
        for (int i = 0; i < gathered.length; i++) {
            gathered[i] = joints[sources[i / influences] * influences + i % influences];
        }
        joints = gathered;
        uvs.replaceAll(set -> gather(set, 2, sources));
        morphs.replaceAll(morph -> new Morph(
                gather(morph.positions, 3, sources),
                gather(morph.normals, 3, sources),
                gather(morph.tangents, 3, sources)));
    }

    private static float[] gather(float[] values, int width, int[] sources) {
        if (values.length == 0) return values;
        float[] gathered = new float[Math.multiplyExact(sources.length, width)];
        for (int i = 0; i < sources.length; i++) {
            for (int c = 0; c < width; c++) gathered[i * width + c] = values[sources[i] * width + c];
        }
        return gathered;
    }

    public Bounds bounds() {
        float[] p = positions;
        if (p.length == 0) return Bounds.ZERO;
        float[] box = {p[0], p[1], p[2], p[0], p[1], p[2]};
        for (int i = 0; i < p.length; i += 3) {
            for (int axis = 0; axis < 3; axis++) {
                if (p[i + axis] < box[axis]) box[axis] = p[i + axis];
                if (p[i + axis] > box[axis + 3]) box[axis + 3] = p[i + axis];
            }
        }
        return new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    public double area() {
        if (topology != Topology.TRIANGLES) return 0;
        double[] cross = new double[3];
        double twice = 0;
        for (int i = 0; i < indices.length; i += 3) twice += Normals.cross(positions, indices, i, cross);
        return twice / 2;
    }

    public long byteSize() {
        long values = (long) indices.length + positions.length + normals.length + tangents.length;
        values += (long) colors.length + joints.length + weights.length;
        for (float[] set : uvs) values += set.length;
        for (Morph morph : morphs) {
            values += (long) morph.positions.length + morph.normals.length + morph.tangents.length;
        }
        return values * Float.BYTES;
    }
}
