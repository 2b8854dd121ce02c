package dev.basalt.examples.sandbox;

import dev.basalt.asset.MeshData;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import org.joml.Vector3f;

/** Grows a tree: one mesh of branches and one of leaves. */
final class Maple {
    private static final int GENERATIONS = 4;

    private final Modeller branches = new Modeller();
    private final Modeller leaves = new Modeller();
    private final Rng rng;
    private final Vector3f crown = new Vector3f(0, 3.6f, 0);

    Maple(long seed) {
        rng = new Rng(seed);
        grow(new Vector3f(0, -0.1f, 0), new Vector3f(0.1f, 1, 0).normalize(), 2.2f, 0.2f, 0);
    }

    MeshData branches() {
        return branches.build();
    }

    MeshData leaves() {
        return leaves.build();
    }

    private void grow(Vector3f from, Vector3f heading, float length, float radius, int generation) {
        Vector3f bend = rng.direction(new Vector3f()).mul(0.16f * length);
        Vector3f across = heading.cross(0.3f, 0.1f, 1, new Vector3f()).normalize();
        Vector3f around = heading.cross(across, new Vector3f());
        int sides = generation < 2 ? 8 : 4;
        branches.patch(sides + 1, 4, (column, row, vertex) -> {
            float t = 1 - row / 3f;
            float angle = Maths.TAU * column / sides;
            vertex.normal.set(across).mul(Maths.cos(angle)).fma(Maths.sin(angle), around);
            vertex.position
                    .set(from)
                    .fma(t * length, heading)
                    .fma(t * t, bend)
                    .fma(radius * (1 - 0.36f * t), vertex.normal);
            vertex.uv.set((float) column / sides, t);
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
        leaves.patch(2, 2, (column, row, vertex) -> {
            vertex.position.set(centre).fma(size * (column - 0.5f), right).fma(size * (row - 0.5f), down);
            vertex.normal.set(facing).add(out).normalize();
            vertex.uv.set(column, row);
        });
    }
}
