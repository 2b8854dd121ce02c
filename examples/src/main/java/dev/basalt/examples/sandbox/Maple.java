package dev.basalt.examples.sandbox;

import dev.basalt.asset.MeshData;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.procedural.MeshBuilder;
import org.joml.Vector3f;

/** Grows a tree: one mesh of branches and one of leaves. */
public final class Maple {
    private static final int GENERATIONS = 4;

    private final MeshBuilder branches = new MeshBuilder();
    private final MeshBuilder leaves = new MeshBuilder();
    private final Rng rng;
    private final Vector3f crown = new Vector3f(0, 3.6f, 0);

    public Maple(long seed) {
        rng = new Rng(seed);
        grow(new Vector3f(0, -0.1f, 0), new Vector3f(0.1f, 1, 0).normalize(), 2.2f, 0.2f, 0);
    }

    public MeshData branches() {
        return branches.build();
    }

    public MeshData leaves() {
        return leaves.build();
    }

    private void grow(Vector3f from, Vector3f heading, float length, float radius, int generation) {
        Vector3f bend = rng.direction(new Vector3f()).mul(0.16f * length);
        Vector3f across = heading.cross(0.3f, 0.1f, 1, new Vector3f()).normalize();
        Vector3f around = heading.cross(across, new Vector3f());
        int sides = generation < 2 ? 8 : 4;
        branches.surface(sides, generation < 3 ? 3 : 1, (u, t, point) -> {
            float girth = radius * (1 - 0.36f * t);
            point.set(from)
                    .fma(t * length, heading)
                    .fma(t * t, bend)
                    .fma(girth * Maths.cos(Maths.TAU * u), across)
                    .fma(girth * Maths.sin(Maths.TAU * u), around);
        });
        Vector3f tip = new Vector3f(from).fma(length, heading).add(bend);
        if (generation >= 2) {
            for (int i = 0; i < 12; i++) {
                spray(rng.direction(new Vector3f())
                        .mul(0.55f, 0.3f, 0.55f)
                        .mul(rng.range(0.4f, 1.2f))
                        .add(tip));
            }
        }
        if (generation == GENERATIONS) return;
        float turn = rng.range(0, Maths.TAU);
        for (int i = 0; i < 3; i++) {
            float angle = turn + i * Maths.TAU / 3;
            float lean = rng.range(0.6f, 1.1f);
            Vector3f next =
                    new Vector3f(heading).fma(lean * Maths.cos(angle), across).fma(lean * Maths.sin(angle), around);
            grow(
                    tip,
                    next.add(0, 0.15f, 0).normalize(),
                    length * rng.range(0.6f, 0.76f),
                    0.6f * radius,
                    generation + 1);
        }
    }

    /** A card of leaves. Its normal leans out of the crown, which is then lit as one soft mass. */
    private void spray(Vector3f centre) {
        Vector3f out = centre.sub(crown, new Vector3f()).normalize();
        Vector3f facing =
                rng.direction(new Vector3f()).fma(0.7f, out).add(0, 0.5f, 0).normalize();
        Vector3f right = rng.direction(new Vector3f()).cross(facing).normalize();
        Vector3f down = right.cross(facing, new Vector3f());
        float size = rng.range(0.5f, 0.75f);
        Vector3f normal = facing.add(out);
        int[] corners = new int[4];
        for (int i = 0; i < corners.length; i++) {
            int u = i & 1, v = i >> 1;
            corners[i] = leaves.vertex(
                    new Vector3f(centre).fma(size * (u - 0.5f), right).fma(size * (v - 0.5f), down), normal, u, v);
        }
        leaves.triangle(corners[0], corners[2], corners[3]).triangle(corners[0], corners[3], corners[1]);
    }
}
