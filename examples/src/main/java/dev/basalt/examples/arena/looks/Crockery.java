package dev.basalt.examples.arena.looks;

import dev.basalt.app.App;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.ecs.Added;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.examples.arena.level.Layers;
import dev.basalt.examples.arena.rules.Burst;
import dev.basalt.examples.arena.rules.BurstView;
import dev.basalt.examples.arena.rules.Prop;
import dev.basalt.examples.arena.rules.PropView;
import dev.basalt.examples.sandbox.Surfaces;
import dev.basalt.gameplay.Breakable;
import dev.basalt.gameplay.Pieces;
import dev.basalt.graphics.Mesh;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;

/** Gives crates and urns their meshes, and strews the pieces of broken ones, which get in nobody's way. */
final class Crockery {
    private final Mesh crate;
    private final Mesh urn;
    private final Breakable splinters;
    private final Breakable shards;

    Crockery(App app) {
        AssetManager assets = app.world().resource(AssetManager.class);
        float side = Prop.CRATE_SIDE;
        crate = Mesh.of(
                assets.add(
                        "arena/crate",
                        new MeshBuilder()
                                .textureSize(side)
                                .roundedBox(side, side, side, 0.02f)
                                .build()),
                assets.add("arena/boards", new Surfaces(app).crate().build()));
        MeshData shape = new MeshBuilder()
                .place(Transform.at(0, -Prop.URN_HEIGHT / 2, 0))
                .color(Color.srgb(0xb85c30))
                .lathe(16, 0, 0, 0.17f, 0, 0.17f, 0, 0.15f, 0.06f, 0.26f, 0.25f, 0.32f, 0.45f)
                .color(Color.srgb(0x1d6f78))
                .lathe(16, 0.32f, 0.45f, 0.33f, 0.53f, 0.31f, 0.62f)
                .color(Color.srgb(0xb85c30))
                .lathe(
                        16, 0.31f, 0.62f, 0.22f, 0.74f, 0.13f, 0.8f, 0.13f, 0.88f, 0.19f, 0.95f, 0.15f, 0.95f, 0.1f,
                        0.86f, 0, 0.8f)
                .build();
        urn = Mesh.of(
                assets.add("arena/urn", shape),
                assets.add("arena/clay", Material.builder().roughness(0.5f).build()));
        splinters = pieces(assets, crate, 10);
        shards = pieces(assets, urn, 9);
    }

    private static Breakable pieces(AssetManager assets, Mesh whole, int count) {
        return Breakable.into(Pieces.cut(assets, whole.data().path() + " pieces", whole.data(), count))
                .burst(2.5f)
                .lifetime(4)
                .debris(Layers.DEBRIS, Layers.COVER | Layers.DEBRIS)
                .broken(0, 2, 0);
    }

    @Each
    @Added(Burst.class)
    void strew(BurstView burst, TransformView place, Commands commands) {
        if (burst.kind() == Burst.Kind.SPLINTER) commands.spawn(place.get(), crate, splinters);
        if (burst.kind() == Burst.Kind.SHATTER) commands.spawn(place.get(), urn, shards);
    }

    @Each
    @Added(Prop.class)
    void dress(long entity, PropView prop, Commands commands) {
        commands.insert(entity, prop.kind() == Prop.Kind.CRATE ? crate : urn);
    }
}
