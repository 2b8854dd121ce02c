package dev.basalt.benchmarks.physics;

import dev.basalt.ecs.World;
import dev.basalt.examples.playground.Pyramid;
import dev.basalt.examples.playground.Ragdolls;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A scene, as what spawns it. Jolt's copy is made from the spawned components, so the two cannot differ. */
record Blueprint(Consumer<World> spawner) {
    private static final int PILE_SIDE = 10;
    private static final int PILE_LAYERS = 20;
    private static final int CELLS = 80;

    static Blueprint pyramid() {
        return new Blueprint(world -> {
            Pyramid.spawnGround(world);
            Pyramid.spawnBoxes(world);
        });
    }

    static Blueprint ragdolls() {
        return new Blueprint(world -> Ragdolls.spawnFloor(world).accept(world));
    }

    /** 2,000 spheres, boxes, capsules and hulls of about 1 m, above a bumpy bowl of 12,800 triangles. */
    static Blueprint pile() {
        return new Blueprint(world -> {
            world.spawn(Collider.of(bowl()));
            Rng random = new Rng(11);
            List<Shape> shapes = new ArrayList<>(
                    List.of(Shape.sphere(0.45f), Shape.box(0.9f, 0.6f, 0.8f), Shape.capsule(0.3f, 1.3f)));
            shapes.add(rock(random));
            for (int i = 0; i < PILE_SIDE * PILE_SIDE * PILE_LAYERS; i++) {
                int column = i % PILE_SIDE, row = i / PILE_SIDE % PILE_SIDE, layer = i / (PILE_SIDE * PILE_SIDE);
                float x = 1.6f * (column - 4.5f) + random.range(-0.1f, 0.1f),
                        z = 1.6f * (row - 4.5f) + random.range(-0.1f, 0.1f);
                Transform place = Transform.at(x, 3 + 1.5f * layer, z)
                        .rotated(random.gaussian(), random.gaussian(), 1, random.range(0, Maths.TAU));
                world.spawn(place, Body.dynamic(), Collider.of(shapes.get((column + row + layer) % shapes.size())));
            }
        });
    }

    /** 10,000 boxes at rest, in 2,500 stacks of four. */
    static Blueprint stacks() {
        return new Blueprint(world -> {
            Pyramid.spawnGround(world);
            Collider box = Collider.box(1, 1, 1);
            for (int i = 0; i < 10_000; i++) {
                int level = i % 4, column = i / 4 % 50, row = i / 200;
                world.spawn(Transform.at(2 * column, 0.5f + level, 2 * row), Body.dynamic(), box);
            }
        });
    }

    static float bowlHeight(float x, float z) {
        return 0.012f * (x * x + z * z) + 0.25f * Maths.sin(0.9f * x) * Maths.cos(0.8f * z);
    }

    static float[] bowlPoints() {
        float[] points = new float[3 * (CELLS + 1) * (CELLS + 1)];
        for (int i = 0; i < points.length / 3; i++) {
            int column = i % (CELLS + 1), row = i / (CELLS + 1);
            points[3 * i] = column - CELLS / 2f;
            points[3 * i + 2] = row - CELLS / 2f;
            points[3 * i + 1] = bowlHeight(points[3 * i], points[3 * i + 2]);
        }
        return points;
    }

    static int[] bowlIndices() {
        int[] indices = new int[6 * CELLS * CELLS];
        for (int i = 0, side = CELLS + 1; i < CELLS * CELLS; i++) {
            int p = i / CELLS * side + i % CELLS;
            System.arraycopy(new int[] {p, p + side, p + 1, p + 1, p + side, p + side + 1}, 0, indices, 6 * i, 6);
        }
        return indices;
    }

    private static Shape bowl() {
        return Shape.mesh(bowlPoints(), bowlIndices());
    }

    /** A hull of 12 points, spread evenly and then roughened. */
    private static Shape rock(Rng random) {
        float[] points = new float[36];
        for (int i = 0; i < 12; i++) {
            float y = 1 - (2 * i + 1) / 12f, ring = Maths.sqrt(1 - y * y), radius = random.range(0.5f, 0.62f);
            points[3 * i] = radius * ring * Maths.cos(2.4f * i);
            points[3 * i + 1] = radius * y;
            points[3 * i + 2] = radius * ring * Maths.sin(2.4f * i);
        }
        return Shape.hull(points);
    }
}
