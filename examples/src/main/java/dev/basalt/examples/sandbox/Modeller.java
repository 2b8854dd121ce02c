package dev.basalt.examples.sandbox;

import dev.basalt.asset.MeshData;
import dev.basalt.math.Maths;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Builds a mesh from patches, each a grid of vertices that a function places. */
final class Modeller {
    /** A vertex while it is placed. */
    static final class Vertex {
        final Vector3f position = new Vector3f();
        final Vector3f normal = new Vector3f();
        final Vector2f uv = new Vector2f();
    }

    interface Patch {
        /** Columns run to the right and rows run down, as seen from the front. */
        void place(int column, int row, Vertex vertex);
    }

    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    /** A box with rounded edges, whose texture repeats every {@code repeat} metres. */
    static MeshData block(float width, float height, float depth, float bevel, float repeat) {
        Modeller modeller = new Modeller();
        Vector3f half = new Vector3f(width, height, depth).mul(0.5f);
        for (int face = 0; face < 6; face++) {
            Vector3f out = new Vector3f().setComponent(face / 2, face % 2 == 0 ? 1 : -1);
            Vector3f down = face / 2 == 1 ? new Vector3f(0, 0, 1) : new Vector3f(0, -1, 0);
            Vector3f right = out.cross(down, new Vector3f());
            modeller.patch(4, 4, (column, row, vertex) -> {
                Vector3f corner =
                        new Vector3f(out).fma(column < 2 ? -1 : 1, right).fma(row < 2 ? -1 : 1, down);
                vertex.normal
                        .set(out)
                        .fma(column == 0 ? -1 : column == 3 ? 1 : 0, right)
                        .fma(row == 0 ? -1 : row == 3 ? 1 : 0, down)
                        .normalize();
                vertex.position.set(half).sub(bevel, bevel, bevel).mul(corner).fma(bevel, vertex.normal);
                vertex.uv
                        .set(vertex.position.dot(right), vertex.position.dot(down))
                        .div(repeat)
                        .add(0.5f, 0.5f);
            });
        }
        return modeller.build();
    }

    /** Turns an outline about Y. It is pairs of radius and height, from the top down; a repeated pair is a crease. */
    static MeshData turned(int sides, float... outline) {
        int rows = outline.length / 2;
        float[] along = new float[rows];
        float widest = 0;
        for (int row = 1; row < rows; row++) {
            along[row] = along[row - 1]
                    + Maths.length(
                            outline[2 * row] - outline[2 * row - 2], outline[2 * row + 1] - outline[2 * row - 1]);
            widest = Math.max(widest, outline[2 * row]);
        }
        float girth = Maths.TAU * widest;
        return new Modeller()
                .patch(sides + 1, rows, (column, row, vertex) -> {
                    float sin = Maths.sin(Maths.TAU * column / sides);
                    float cos = Maths.cos(Maths.TAU * column / sides);
                    int above = 2 * Math.max(row - 1, 0);
                    int below = 2 * Math.min(row + 1, rows - 1);
                    float drop = outline[above + 1] - outline[below + 1];
                    vertex.position.set(outline[2 * row] * sin, outline[2 * row + 1], outline[2 * row] * cos);
                    vertex.normal
                            .set(drop * sin, outline[below] - outline[above], drop * cos)
                            .normalize();
                    vertex.uv.set((float) column / sides, along[row] / girth);
                })
                .build();
    }

    Modeller patch(int columns, int rows, Patch patch) {
        int first = vertices.size();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Vertex vertex = new Vertex();
                patch.place(column, row, vertex);
                vertices.add(vertex);
                if (row == 0 || column == 0) continue;
                int at = first + row * columns + column;
                indices.add(at - columns - 1)
                        .add(at - 1)
                        .add(at)
                        .add(at - columns - 1)
                        .add(at)
                        .add(at - columns);
            }
        }
        return this;
    }

    /** Where the patches gave no normals, the mesh is smooth. */
    MeshData build() {
        FloatBuffer positions = FloatBuffer.allocate(3 * vertices.size());
        FloatBuffer normals = FloatBuffer.allocate(3 * vertices.size());
        FloatBuffer uvs = FloatBuffer.allocate(2 * vertices.size());
        for (Vertex vertex : vertices) {
            positions.put(vertex.position.x).put(vertex.position.y).put(vertex.position.z);
            normals.put(vertex.normal.x).put(vertex.normal.y).put(vertex.normal.z);
            uvs.put(vertex.uv.x).put(vertex.uv.y);
        }
        MeshData.Builder mesh = MeshData.builder(positions.array())
                .indices(indices.build().toArray())
                .uvs(uvs.array());
        boolean hasNormals = vertices.get(0).normal.lengthSquared() > 0;
        return (hasNormals ? mesh.normals(normals.array()) : mesh.smoothNormals())
                .generateTangents(0)
                .build();
    }
}
