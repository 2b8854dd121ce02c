package dev.basalt.examples.city;

import dev.basalt.asset.Color;
import dev.basalt.asset.MeshData;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.FloatBuffer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;

/** Gathers boxes and copies of other meshes into one mesh with vertex colours. */
final class Shape {
    /** Texture coordinates that show plain wall. */
    private static final float PLAIN = 0.002f;

    private final FloatArrayList positions = new FloatArrayList();
    private final FloatArrayList normals = new FloatArrayList();
    private final FloatArrayList uvs = new FloatArrayList();
    private final FloatArrayList colors = new FloatArrayList();
    private final IntArrayList indices = new IntArrayList();

    /** Adds a box with no underside, standing on the point given. */
    Shape box(float x, float y, float z, float width, float height, float depth, Color color) {
        return walls(x, y, z, width, height, depth, color, 0).lid(x, y + height, z, width, depth, color);
    }

    /** Adds four walls, whose texture repeats every {@code tile} metres; with 0 they are plain. */
    Shape walls(float x, float y, float z, float width, float height, float depth, Color color, float tile) {
        for (int side = 0; side < 4; side++) {
            Vector3f out = new Vector3f(side == 1 ? 1 : side == 3 ? -1 : 0, 0, side == 0 ? 1 : side == 2 ? -1 : 0);
            float length = side % 2 == 0 ? width : depth;
            quad();
            for (int corner = 0; corner < 4; corner++) {
                float along = (corner & 1) * length;
                float up = (corner >> 1) * height;
                Vector3f place = new Vector3f(x + out.x * width / 2, y + up, z + out.z * depth / 2)
                        .add(out.z * (along - length / 2), 0, -out.x * (along - length / 2));
                if (tile == 0) vertex(place, out, PLAIN, PLAIN, color);
                else vertex(place, out, along / tile + side * 0.25f, -(y + up) / tile, color);
            }
        }
        return this;
    }

    /** Adds a level rectangle that faces up. */
    Shape lid(float x, float y, float z, float width, float depth, Color color) {
        quad();
        for (int corner = 0; corner < 4; corner++) {
            Vector3f place = new Vector3f(x + ((corner & 1) - 0.5f) * width, y, z + (0.5f - (corner >> 1)) * depth);
            vertex(place, new Vector3f(0, 1, 0), PLAIN, PLAIN, color);
        }
        return this;
    }

    /** Adds a copy of a mesh, whose vertices {@code bend} moves and {@code paint} then colours. */
    Shape add(MeshData mesh, UnaryOperator<Vector3f> bend, Function<Vector3f, Color> paint) {
        int first = positions.size() / 3;
        for (int i = 0; i < mesh.indexCount(); i++) {
            indices.add(first + mesh.indices().get(i));
        }
        for (int i = 0; i < mesh.vertexCount(); i++) {
            Vector3f place = bend.apply(read(mesh.positions(), i));
            vertex(place, read(mesh.normals(), i), PLAIN, PLAIN, paint.apply(place));
        }
        return this;
    }

    MeshData build(boolean textured) {
        MeshData.Builder mesh = MeshData.builder(positions.toFloatArray())
                .indices(indices.toIntArray())
                .normals(normals.toFloatArray())
                .colors(colors.toFloatArray());
        return (textured ? mesh.uvs(uvs.toFloatArray()) : mesh).build();
    }

    private static Vector3f read(FloatBuffer values, int vertex) {
        return new Vector3f(values.get(3 * vertex), values.get(3 * vertex + 1), values.get(3 * vertex + 2));
    }

    private void quad() {
        int first = positions.size() / 3;
        for (int corner : new int[] {0, 1, 2, 2, 1, 3}) indices.add(first + corner);
    }

    private void vertex(Vector3f place, Vector3f normal, float u, float v, Color color) {
        positions.addElements(positions.size(), new float[] {place.x, place.y, place.z});
        normals.addElements(normals.size(), new float[] {normal.x, normal.y, normal.z});
        uvs.addElements(uvs.size(), new float[] {u, v});
        colors.addElements(colors.size(), new float[] {color.r(), color.g(), color.b(), 1});
    }
}
