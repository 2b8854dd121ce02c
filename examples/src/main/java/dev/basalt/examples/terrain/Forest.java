package dev.basalt.examples.terrain;

import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Bundle;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.terrain.CellSource;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;

/** Plants the trees of each cell. */
final class Forest implements CellSource<List<Bundle>> {
    static final float CELL = 160;

    private static final int TRIES = 130;

    private final Landscape land;
    private final Mesh fir;

    Forest(Landscape land, AssetManager assets) {
        this.land = land;
        MeshBuilder mesh = new MeshBuilder().color(Color.srgb(0x4a3626)).lathe(3, 0.4f, -2, 0.3f, 3);
        mesh.color(Color.srgb(0x2c5229)).lathe(6, 3.2f, 2, 0, 10).lathe(6, 2.2f, 6.5f, 0, 14);
        fir = Mesh.of(assets.add("terrain/fir", mesh.build()));
    }

    @Override
    public List<Bundle> prepare(int column, int row) {
        Rng rng = new Rng(((long) column << 32) + row);
        List<Bundle> trees = new ArrayList<>();
        for (int i = 0; i < TRIES; i++) {
            float dx = rng.range(-CELL / 2, CELL / 2), dz = rng.range(-CELL / 2, CELL / 2);
            double x = (column + 0.5) * CELL + dx, z = (row + 0.5) * CELL + dz;
            float height = land.heights().at(x, z);
            if (!rng.chance(land.woodiness(x, z, height))) continue;
            float slope = Maths.length(
                    land.heights().at(x + 1, z) - height, land.heights().at(x, z + 1) - height);
            if (slope > 0.6f) continue;
            Transform place = Transform.at(dx, height, dz).rotated(0, 1, 0, rng.range(0, Maths.TAU));
            Color shade = Color.linear(rng.range(0.7f, 1.5f), rng.range(0.8f, 1.2f), 0.9f);
            trees.add(Bundle.of(place.scaled(rng.range(0.7f, 1.4f)), fir.tint(shade)));
        }
        return trees;
    }

    @Override
    public void fill(World world, long cell, List<Bundle> trees) {
        for (Bundle tree : trees) world.spawn(tree, new Parent(cell));
    }
}
