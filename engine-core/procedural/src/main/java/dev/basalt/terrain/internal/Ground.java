package dev.basalt.terrain.internal;

import dev.basalt.ecs.Origin;
import dev.basalt.ecs.World;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.procedural.Heights;
import dev.basalt.terrain.CellSource;

/** The terrain as the simulation meets it: a height field for each cell. */
public record Ground(Heights heights, float spacing, Collider like, Origin origin) implements CellSource<Shape> {
    /** The quads along a cell's side. */
    public static final int QUADS = 32;

    static float sample(Heights heights, double x, double z) {
        float height = heights.at(x, z);
        if (!Float.isFinite(height)) {
            throw new IllegalArgumentException("The terrain's height at x " + x + ", z " + z + " is " + height);
        }
        return height;
    }

    @Override
    public Shape prepare(int column, int row) {
        float[] samples = new float[(QUADS + 1) * (QUADS + 1)];
        for (int j = 0, at = 0; j <= QUADS; j++) {
            for (int i = 0; i <= QUADS; i++) samples[at++] = at((long) column * QUADS + i, (long) row * QUADS + j);
        }
        return Shape.heightField(QUADS + 1, QUADS + 1, spacing, samples);
    }

    @Override
    public void fill(World world, long cell, Shape shape) {
        world.insert(
                cell,
                Collider.of(shape)
                        .friction(like.friction())
                        .restitution(like.restitution())
                        .layers(like.layers())
                        .mask(like.mask()));
    }

    /** Follows the height field's triangles, which split each quad from its corner of least X and Z. */
    public float heightAt(float x, float z) {
        double column = (origin.x() + x) / spacing, row = (origin.z() + z) / spacing;
        long i = (long) Math.floor(column), j = (long) Math.floor(row);
        float u = (float) (column - i), v = (float) (row - j);
        float low = at(i, j), middle = u > v ? at(i + 1, j) : at(i, j + 1), high = at(i + 1, j + 1);
        return (float) (low + (middle - low) * Math.max(u, v) + (high - middle) * Math.min(u, v) - origin.y());
    }

    private float at(long column, long row) {
        return sample(heights, (double) column * spacing, (double) row * spacing);
    }
}
