package dev.basalt.asset.internal;

import dev.basalt.asset.MeshData;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Builds the built-in meshes from squares and from profiles turned about the Y axis. */
final class Primitives {
    private static final int SEGMENTS = 32;
    private static final int QUARTER_RINGS = 8;

    /** A point of a profile: its distance from the axis, its height, its normal in that plane, and its V. */
    private record Ring(float radius, float y, float outward, float upward, float v) {}

    private final FloatArrayList positions = new FloatArrayList();
    private final FloatArrayList normals = new FloatArrayList();
    private final FloatArrayList uvs = new FloatArrayList();
    private final IntArrayList indices = new IntArrayList();

    private Primitives() {}

    static MeshData cube() {
        var mesh = new Primitives();
        for (int sign = -1; sign <= 1; sign += 2) {
            mesh.square(new Vector3f(sign, 0, 0), new Vector3f(0, 1, 0), 0.5f);
            mesh.square(new Vector3f(0, sign, 0), new Vector3f(0, 0, -sign), 0.5f);
            mesh.square(new Vector3f(0, 0, sign), new Vector3f(0, 1, 0), 0.5f);
        }
        return mesh.build();
    }

    static MeshData plane() {
        return new Primitives()
                .square(new Vector3f(0, 1, 0), new Vector3f(0, 0, -1), 0)
                .build();
    }

    static MeshData quad() {
        return new Primitives()
                .square(new Vector3f(0, 0, 1), new Vector3f(0, 1, 0), 0)
                .build();
    }

    static MeshData sphere() {
        return rounded(0);
    }

    static MeshData capsule() {
        return rounded(1);
    }

    static MeshData cylinder() {
        var side = List.of(new Ring(0.5f, 0.5f, 1, 0, 0), new Ring(0.5f, -0.5f, 1, 0, 1));
        return new Primitives().turn(side).cap(1).cap(-1).build();
    }

    static MeshData cone() {
        float upward = (float) (1 / Math.sqrt(5));
        var side = List.of(new Ring(0, 0.5f, 2 * upward, upward, 0), new Ring(0.5f, -0.5f, 2 * upward, upward, 1));
        return new Primitives().turn(side).cap(-1).build();
    }

    /** Two hemispheres with a straight part of this length between them. */
    private static MeshData rounded(float straight) {
        var profile = new ArrayList<Ring>();
        double outline = Math.PI / 2 + straight;
        for (int half = 0; half < 2; half++) {
            for (int step = half == 1 && straight == 0 ? 1 : 0; step <= QUARTER_RINGS; step++) {
                int ring = half * QUARTER_RINGS + step;
                double angle = Math.PI / 2 * ring / QUARTER_RINGS;
                float outward = ring == 2 * QUARTER_RINGS ? 0 : (float) StrictMath.sin(angle);
                float upward = (float) StrictMath.cos(angle);
                float v = (float) ((angle / 2 + half * straight) / outline);
                profile.add(new Ring(outward / 2, upward / 2 + straight * (0.5f - half), outward, upward, v));
            }
        }
        return new Primitives().turn(profile).build();
    }

    private Primitives square(Vector3f normal, Vector3f up, float distance) {
        Vector3f right = up.cross(normal, new Vector3f());
        int first = positions.size() / 3;
        for (int corner = 0; corner < 4; corner++) {
            int u = corner & 1;
            int v = corner >> 1;
            Vector3f position = new Vector3f(normal)
                    .mul(distance)
                    .add(new Vector3f(right).mul(u - 0.5f))
                    .add(new Vector3f(up).mul(0.5f - v));
            vertex(position, normal, u, v);
        }
        triangle(first, first + 2, first + 3);
        triangle(first, first + 3, first + 1);
        return this;
    }

    private Primitives cap(int facing) {
        var centre = new Ring(0, facing * 0.5f, 0, facing, 0);
        var rim = new Ring(0.5f, facing * 0.5f, 0, facing, 0);
        int first = positions.size() / 3;
        turn(facing > 0 ? List.of(centre, rim) : List.of(rim, centre));
        for (int vertex = first; vertex < positions.size() / 3; vertex++) {
            uvs.set(vertex * 2, 0.5f + positions.getFloat(vertex * 3));
            uvs.set(vertex * 2 + 1, 0.5f + facing * positions.getFloat(vertex * 3 + 2));
        }
        return this;
    }

    /** Sweeps a profile, listed from the top, with the seam at the back. */
    private Primitives turn(List<Ring> profile) {
        int first = positions.size() / 3;
        for (Ring ring : profile) {
            for (int segment = 0; segment <= SEGMENTS; segment++) {
                double angle = 2 * Math.PI * (segment % SEGMENTS) / SEGMENTS;
                float x = (float) -StrictMath.sin(angle);
                float z = (float) -StrictMath.cos(angle);
                var position = new Vector3f(x * ring.radius, ring.y, z * ring.radius);
                var normal = new Vector3f(x * ring.outward, ring.upward, z * ring.outward);
                vertex(position, normal, (float) segment / SEGMENTS, ring.v);
            }
        }
        for (int ring = 0; ring + 1 < profile.size(); ring++) {
            for (int segment = 0; segment < SEGMENTS; segment++) {
                int upper = first + ring * (SEGMENTS + 1) + segment;
                int lower = upper + SEGMENTS + 1;
                if (profile.get(ring + 1).radius > 0) triangle(upper, lower, lower + 1);
                if (profile.get(ring).radius > 0) triangle(upper, lower + 1, upper + 1);
            }
        }
        return this;
    }

    private void vertex(Vector3f position, Vector3f normal, float u, float v) {
        positions.addAll(FloatArrayList.of(position.x, position.y, position.z));
        normals.addAll(FloatArrayList.of(normal.x, normal.y, normal.z));
        uvs.addAll(FloatArrayList.of(u, v));
    }

    private void triangle(int a, int b, int c) {
        indices.addAll(IntArrayList.of(a, b, c));
    }

    private MeshData build() {
        return MeshData.builder(positions.toFloatArray())
                .normals(normals.toFloatArray())
                .uvs(uvs.toFloatArray())
                .indices(indices.toIntArray())
                .generateTangents(0)
                .build();
    }
}
