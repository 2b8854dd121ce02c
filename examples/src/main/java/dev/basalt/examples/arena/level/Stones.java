package dev.basalt.examples.arena.level;

import dev.basalt.asset.Color;
import dev.basalt.asset.MeshData;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Cuts stones into one mesh, each in a shade of its own and from another part of the texture. */
final class Stones {
    private static final float CHAMFER = 0.035f;
    /** The metres over which the texture repeats. */
    private static final float REPEAT = 1.8f;

    private static final int FLUTES = 14;

    private final Rng rng;
    private final MeshBuilder mesh = new MeshBuilder();
    private boolean empty = true;

    Stones(Rng rng) {
        this.rng = rng;
    }

    boolean isEmpty() {
        return empty;
    }

    MeshData build() {
        return mesh.build();
    }

    /** Cuts a block about its middle. Its top is {@code flare} times as wide as its bottom, and its middle as given. */
    void block(Transform place, float width, float height, float depth, float flare) {
        begin(place);
        Vector3f half = new Vector3f(width, height, depth).mul(0.5f);
        Vector3f shift = rng.direction(new Vector3f());
        float taper = (flare - 1) / (flare + 1);
        // Each corner is cut into three points, one on the face across each axis.
        Vector3f[] points = new Vector3f[8 * 3];
        for (int i = 0; i < points.length; i++) {
            points[i] = new Vector3f();
            for (int axis = 0; axis < 3; axis++) {
                float out = half.get(axis) - (axis == i % 3 ? 0 : CHAMFER);
                points[i].setComponent(axis, (((i / 3) >> axis) & 1) == 0 ? -out : out);
            }
            points[i].x *= 1 + taper * points[i].y / half.y;
        }
        for (int corner = 0; corner < 8; corner++) {
            face(shift, points[3 * corner], points[3 * corner + 1], points[3 * corner + 2]);
            for (int a = 0; a < 3; a++) {
                int b = (a + 1) % 3, c = (a + 2) % 3, next = corner | 1 << b, far = next | 1 << c;
                if (next == corner) continue;
                face(shift, points[3 * corner + a], points[3 * next + a], points[3 * next + c], points[3 * corner + c]);
                if (far == next) continue;
                face(
                        shift,
                        points[3 * corner + a],
                        points[3 * next + a],
                        points[3 * far + a],
                        points[3 * (corner | 1 << c) + a]);
            }
        }
    }

    /** Cuts a fluted drum of a column, from its base. */
    void drum(Transform place, float radius, float height) {
        begin(place);
        mesh.surface(3 * FLUTES, 3, (u, v, point) -> {
            float level = v < 1 / 3f
                    ? 3 * v * CHAMFER
                    : v > 2 / 3f ? height - 3 * (1 - v) * CHAMFER : Maths.lerp(CHAMFER, height - CHAMFER, 3 * v - 1);
            float out = radius * (0.96f + 0.04f * Maths.cos(Maths.TAU * FLUTES * u))
                    - Math.max(0, CHAMFER - Math.min(level, height - level));
            point.set(out * Maths.sin(Maths.TAU * u), level, out * Maths.cos(Maths.TAU * u));
        });
        mesh.lathe(FLUTES, radius - CHAMFER, height, 0, height);
    }

    /** Turns a moulding, from radii and heights in turn. */
    void turned(Transform place, float... profile) {
        begin(place);
        mesh.lathe(20, profile);
    }

    private void begin(Transform place) {
        empty = false;
        Color shade = Color.WHITE.lerp(Color.linear(0.9f, 0.7f, 0.52f), rng.nextFloat());
        mesh.place(place).color(shade.times(rng.range(0.62f, 1f)));
    }

    private void face(Vector3fc shift, Vector3f... corners) {
        Vector3f along = corners[1].sub(corners[0], new Vector3f()).normalize();
        Vector3f normal = along.cross(corners[2].sub(corners[0], new Vector3f()), new Vector3f())
                .normalize();
        boolean inwards = normal.dot(corners[0]) < 0;
        if (inwards) normal.negate();
        // The stone's beds lie level on every upright face.
        Vector3f across =
                Math.abs(normal.y) > 0.9f ? new Vector3f(1, 0, 0) : new Vector3f(normal.z, 0, -normal.x).normalize();
        Vector3f down = across.cross(normal, new Vector3f());
        int[] vertices = new int[corners.length];
        for (int i = 0; i < corners.length; i++) {
            Vector3f corner = corners[inwards ? corners.length - 1 - i : i];
            vertices[i] = mesh.vertex(
                    corner, normal, shift.x() + corner.dot(across) / REPEAT, shift.y() + corner.dot(down) / REPEAT);
            if (i >= 2) mesh.triangle(vertices[0], vertices[i - 1], vertices[i]);
        }
    }
}
