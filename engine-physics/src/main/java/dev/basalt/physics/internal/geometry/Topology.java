package dev.basalt.physics.internal.geometry;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * How the vertices of a convex polyhedron are joined.
 *
 * @param faceStart where each face begins in {@code corners}, and one more entry for the end
 * @param corners the vertices of each face, anticlockwise from outside
 * @param edges four numbers each: from, to, the face that runs in that direction, and the other face
 */
public record Topology(int[] faceStart, int[] corners, int[] edges) {
    /** The front and back of a triangle. */
    public static final Topology TRIANGLE = of(new int[][] {{0, 1, 2}, {2, 1, 0}});

    static final Topology BOX =
            of(new int[][] {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}});

    /** Joins faces that together close a solid. */
    static Topology of(int[][] faces) {
        int[] start = new int[faces.length + 1];
        IntArrayList corners = new IntArrayList();
        IntArrayList edges = new IntArrayList();
        int[] faceOfEdge = new int[Hull.MAX_VERTICES * Hull.MAX_VERTICES];
        Arrays.fill(faceOfEdge, -1);
        for (int f = 0; f < faces.length; f++) {
            for (int i = 0; i < faces[f].length; i++) {
                int from = faces[f][i], to = faces[f][(i + 1) % faces[f].length];
                corners.add(from);
                faceOfEdge[from * Hull.MAX_VERTICES + to] = f;
                int other = faceOfEdge[to * Hull.MAX_VERTICES + from];
                if (other >= 0) edges.addElements(edges.size(), new int[] {from, to, f, other});
            }
            start[f + 1] = corners.size();
        }
        return new Topology(start, corners.toIntArray(), edges.toIntArray());
    }

    public int faceCount() {
        return faceStart.length - 1;
    }
}
