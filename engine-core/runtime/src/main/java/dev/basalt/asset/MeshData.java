package dev.basalt.asset;

import dev.basalt.asset.internal.MeshArrays;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Immutable indexed geometry. Triangles wind counter-clockwise seen from the front, and always have normals. Each
 * accessor returns a new read-only view, which is empty when the mesh lacks that attribute.
 *
 * <pre>{@code
 * Asset<MeshData> sail = assets.add("sail", MeshData.builder(0, 0, 0, 1, 0, 0, 0, 2, 0).build());
 * }</pre>
 */
public final class MeshData {
    /** What each group of indices draws. Loaders turn strips, fans and loops into these. */
    public enum Topology {
        POINTS,
        LINES,
        TRIANGLES;

        /** Returns the number of indices that make one point, line or triangle. */
        public int corners() {
            return ordinal() + 1;
        }
    }

    /** Offsets for a morph target, three floats a vertex each; a buffer is empty where the target changes nothing. */
    public record MorphTarget(FloatBuffer positions, FloatBuffer normals, FloatBuffer tangents) {}

    private final MeshArrays arrays;
    private final Bounds bounds;

    private MeshData(MeshArrays arrays) {
        this.arrays = arrays;
        this.bounds = arrays.bounds();
    }

    /** Starts a mesh from x, y and z for each vertex. */
    public static Builder builder(float... positions) {
        return new Builder(new MeshArrays()).positions(positions);
    }

    /** Starts a mesh from a copy of this one. */
    public Builder toBuilder() {
        return new Builder(arrays.copy());
    }

    /** Returns what the indices draw. */
    public Topology topology() {
        return arrays.topology;
    }

    /** Returns the number of vertices. */
    public int vertexCount() {
        return arrays.vertexCount();
    }

    /** Returns the number of indices. */
    public int indexCount() {
        return arrays.indices.length;
    }

    /** Returns the number of triangles, which is 0 for points and lines. */
    public int triangleCount() {
        return topology() == Topology.TRIANGLES ? indexCount() / 3 : 0;
    }

    /** Returns the indices. Every mesh has them. */
    public IntBuffer indices() {
        return IntBuffer.wrap(arrays.indices).asReadOnlyBuffer();
    }

    /** Returns x, y and z for each vertex. */
    public FloatBuffer positions() {
        return view(arrays.positions);
    }

    /** Returns three floats a vertex. Only points and lines may have none. */
    public FloatBuffer normals() {
        return view(arrays.normals);
    }

    /** Returns four floats a vertex; the bitangent is {@code cross(normal, xyz) * w}. */
    public FloatBuffer tangents() {
        return view(arrays.tangents);
    }

    /** Returns the number of sets of texture coordinates. */
    public int uvSets() {
        return arrays.uvs.size();
    }

    /** Returns u and v for each vertex in a set. The origin is the image's top left corner. */
    public FloatBuffer uvs(int set) {
        return view(set < uvSets() ? arrays.uvs.get(set) : MeshArrays.NONE);
    }

    /** Returns linear red, green, blue and alpha for each vertex. */
    public FloatBuffer colors() {
        return view(arrays.colors);
    }

    /** Returns how many joints and weights each vertex has: 0 with no skin, else a multiple of 4. */
    public int influences() {
        return arrays.influences;
    }

    /** Returns {@link #influences} indices a vertex into the joints of a {@link ModelData.Skin}. */
    public IntBuffer joints() {
        return IntBuffer.wrap(arrays.joints).asReadOnlyBuffer();
    }

    /** Returns {@link #influences} weights a vertex. */
    public FloatBuffer weights() {
        return view(arrays.weights);
    }

    /** Returns the morph targets. */
    public List<MorphTarget> morphTargets() {
        return arrays.morphs.stream()
                .map(morph -> new MorphTarget(view(morph.positions()), view(morph.normals()), view(morph.tangents())))
                .toList();
    }

    /** Returns the box around the positions, with no skin or morph applied. */
    public Bounds bounds() {
        return bounds;
    }

    /** Returns the summed area of the triangles. */
    public double area() {
        return arrays.area();
    }

    /** Returns the memory that the vertices and indices take, in bytes. */
    public long byteSize() {
        return arrays.byteSize();
    }

    private static FloatBuffer view(float[] values) {
        return FloatBuffer.wrap(values).asReadOnlyBuffer();
    }

    /** Collects a mesh's attributes. It copies the arrays that it is given; an empty one removes the attribute. */
    public static final class Builder {
        private final MeshArrays arrays;
        private boolean smooth;
        private int tangentUvSet = -1;

        private Builder(MeshArrays arrays) {
            this.arrays = arrays;
        }

        /** Sets what the indices draw; triangles by default. */
        public Builder topology(Topology topology) {
            arrays.topology = topology;
            return this;
        }

        /** Sets the indices. Without them the vertices are drawn in order. */
        public Builder indices(int... indices) {
            arrays.indices = indices.clone();
            arrays.indexed = true;
            return this;
        }

        /** Replaces the positions. */
        public Builder positions(float... positions) {
            arrays.positions = positions.clone();
            return this;
        }

        /** Sets three floats a vertex. Without them triangles are shaded flat, which splits shared vertices. */
        public Builder normals(float... normals) {
            arrays.normals = normals.clone();
            return this;
        }

        /** Computes each vertex's normal from the triangles that share it. */
        public Builder smoothNormals() {
            smooth = true;
            return this;
        }

        /** Sets four floats a vertex: a direction and the bitangent's sign. */
        public Builder tangents(float... tangents) {
            arrays.tangents = tangents.clone();
            return this;
        }

        /** Computes tangents from a set of texture coordinates, unless the mesh has its own or lacks that set. */
        public Builder generateTangents(int uvSet) {
            tangentUvSet = uvSet;
            return this;
        }

        /** Adds a set of texture coordinates, two floats a vertex. The first call gives set 0. */
        public Builder uvs(float... uvs) {
            arrays.uvs.add(uvs.clone());
            return this;
        }

        /** Sets linear red, green, blue and alpha for each vertex. */
        public Builder colors(float... colors) {
            arrays.colors = colors.clone();
            return this;
        }

        /** Sets {@code influences} joint indices and weights for each vertex. */
        public Builder skin(int influences, int[] joints, float[] weights) {
            arrays.influences = influences;
            arrays.joints = joints.clone();
            arrays.weights = weights.clone();
            return this;
        }

        /** Adds a morph target: offsets of three floats a vertex, or an empty array where it changes nothing. */
        public Builder morphTarget(float[] positions, float[] normals, float[] tangents) {
            arrays.morphs.add(new MeshArrays.Morph(positions.clone(), normals.clone(), tangents.clone()));
            return this;
        }

        /**
         * Returns the mesh.
         *
         * @throws IllegalArgumentException if lengths disagree, an index is out of range or a value is not finite
         */
        public MeshData build() {
            MeshArrays built = arrays.copy();
            if (!built.indexed) {
                built.indices = IntStream.range(0, built.vertexCount()).toArray();
            }
            built.validate();
            if (built.topology == Topology.TRIANGLES) built.completeShading(smooth, tangentUvSet);
            return new MeshData(built);
        }
    }
}
