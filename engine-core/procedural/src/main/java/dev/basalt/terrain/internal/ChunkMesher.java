package dev.basalt.terrain.internal;

import dev.basalt.asset.MeshData;
import dev.basalt.math.Maths;
import dev.basalt.procedural.Heights;
import dev.basalt.terrain.TerrainLayer;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Builds the mesh of a square of terrain, relative to its corner of least X and Z. Each level doubles the spacing.
 *
 * <p>A neighbour of another level meets a chunk's edge at other heights. A skirt hangs from every edge to close the gap, so
 * no chunk depends on its neighbours, and each can be replaced when it is ready.
 */
public record ChunkMesher(Heights heights, float spacing, List<TerrainLayer.Cover> covers) {
    static final int QUADS = 32;
    /** Texture coordinates are metres, less a multiple of this so that they stay fine. Layers repeat within it. */
    static final int TEXTURE_PERIOD = 4096;

    private static final int SIDE = QUADS + 1;
    /** With a ring of samples outside, for slopes that agree with the next chunk's. */
    private static final int PADDED = SIDE + 2;

    double size(int level) {
        return (double) spacing * QUADS * (1 << level);
    }

    MeshData build(int level, long column, long row) {
        double step = size(level) / QUADS;
        float[] samples = new float[PADDED * PADDED];
        for (int j = -1, at = 0; j <= SIDE; j++) {
            for (int i = -1; i <= SIDE; i++) {
                samples[at++] = Ground.sample(heights, (column * QUADS + i) * step, (row * QUADS + j) * step);
            }
        }
        Vertices vertices = new Vertices(SIDE * SIDE + 4 * QUADS);
        double left = column * size(level), back = row * size(level);
        for (int j = 0; j < SIDE; j++) {
            for (int i = 0; i < SIDE; i++) {
                int at = (j + 1) * PADDED + i + 1;
                Vector3f normal = new Vector3f(
                        samples[at - 1] - samples[at + 1],
                        (float) (2 * step),
                        samples[at - PADDED] - samples[at + PADDED]);
                int vertex = j * SIDE + i;
                vertices.set(vertex, (float) (i * step), samples[at], (float) (j * step), normal.normalize());
                vertices.uvs[2 * vertex] = (float) (wrapped(left) + i * step);
                vertices.uvs[2 * vertex + 1] = (float) (wrapped(back) + j * step);
                float slope = Maths.acos(Math.min(1, normal.y));
                for (int layer = 0; layer < covers.size(); layer++) {
                    float cover = covers.get(layer).at(left + i * step, back + j * step, samples[at], slope);
                    vertices.covers[4 * vertex + layer] = cover > 0 ? Math.min(cover, 1) : 0;
                }
            }
        }
        IntArrayList indices = new IntArrayList(6 * QUADS * (QUADS + 4));
        for (int j = 0; j < QUADS; j++) {
            for (int i = 0; i < QUADS; i++) {
                int corner = j * SIDE + i;
                quad(indices, corner, corner + SIDE, corner + SIDE + 1, corner + 1);
            }
        }
        hangSkirt(vertices, indices, (float) step);
        return MeshData.builder(vertices.positions)
                .normals(vertices.normals)
                .uvs(vertices.uvs)
                .colors(vertices.covers)
                .indices(indices.toIntArray())
                .build();
    }

    /**
     * A neighbour that is up to 32 times coarser joins heights on this edge by straight lines, so it stays above the edge's
     * lowest. A finer one strays by far less than the margin.
     */
    private static void hangSkirt(Vertices vertices, IntArrayList indices, float step) {
        float lowest = Float.MAX_VALUE;
        for (int i = 0; i < 4 * QUADS; i++) lowest = Math.min(lowest, vertices.positions[3 * rim(i) + 1]);
        for (int i = 0; i < 4 * QUADS; i++) {
            int next = (i + 1) % (4 * QUADS);
            vertices.copy(rim(i), SIDE * SIDE + i, lowest - 2 * step);
            quad(indices, rim(i), rim(next), SIDE * SIDE + next, SIDE * SIDE + i);
        }
    }

    /** Returns the vertices of the edge in turn, clockwise from above. */
    private static int rim(int index) {
        int along = index % QUADS;
        return switch (index / QUADS) {
            case 0 -> along;
            case 1 -> along * SIDE + QUADS;
            case 2 -> SIDE * SIDE - 1 - along;
            default -> (QUADS - along) * SIDE;
        };
    }

    private static void quad(IntArrayList indices, int a, int b, int c, int d) {
        indices.addElements(indices.size(), new int[] {a, b, c, a, c, d});
    }

    private static double wrapped(double coordinate) {
        return coordinate - Math.floor(coordinate / TEXTURE_PERIOD) * TEXTURE_PERIOD;
    }

    private static final class Vertices {
        final float[] positions;
        final float[] normals;
        final float[] uvs;
        /** The upper layers' covers, which travel as a colour's red, green and blue. */
        final float[] covers;

        Vertices(int count) {
            positions = new float[3 * count];
            normals = new float[3 * count];
            uvs = new float[2 * count];
            covers = new float[4 * count];
            for (int i = 0; i < count; i++) covers[4 * i + 3] = 1;
        }

        void set(int vertex, float x, float y, float z, Vector3fc normal) {
            for (int axis = 0; axis < 3; axis++) normals[3 * vertex + axis] = normal.get(axis);
            positions[3 * vertex] = x;
            positions[3 * vertex + 1] = y;
            positions[3 * vertex + 2] = z;
        }

        void copy(int from, int to, float height) {
            System.arraycopy(positions, 3 * from, positions, 3 * to, 3);
            System.arraycopy(normals, 3 * from, normals, 3 * to, 3);
            System.arraycopy(uvs, 2 * from, uvs, 2 * to, 2);
            System.arraycopy(covers, 4 * from, covers, 4 * to, 4);
            positions[3 * to + 1] = height;
        }
    }
}
