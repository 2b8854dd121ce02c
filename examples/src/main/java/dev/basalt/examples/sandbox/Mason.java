package dev.basalt.examples.sandbox;

import dev.basalt.app.App;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Rng;
import dev.basalt.physics.Collider;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.transform.Transform;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;

/** Lays blocks of stone, each a little different in shade, with a collider. */
final class Mason {
    final World world;
    final AssetManager assets;
    final Surfaces surfaces;
    final Asset<Material> limestone;
    final Rng rng = new Rng(7);

    private final Map<Vector3f, Asset<MeshData>> blocks = new HashMap<>();

    Mason(App app) {
        world = app.world();
        assets = world.resource(AssetManager.class);
        surfaces = new Surfaces(app);
        limestone = add("limestone", surfaces.limestone().build());
    }

    <T> Asset<T> add(String name, T value) {
        return assets.add("sandbox/" + name, value);
    }

    /** Adds a mesh with the tangents that normal maps need. */
    Asset<MeshData> shape(String name, MeshBuilder parts) {
        return add(name, parts.build().toBuilder().generateTangents(0).build());
    }

    /** Lays a level block on its bed. */
    void block(float x, float bed, float z, float width, float height, float depth) {
        block(Transform.at(x, bed + height / 2, z), width, height, depth);
    }

    void block(Transform place, float width, float height, float depth) {
        Asset<MeshData> mesh = blocks.computeIfAbsent(
                new Vector3f(width, height, depth),
                size -> shape(
                        "block " + blocks.size(),
                        new MeshBuilder().textureSize(1.6f).roundedBox(width, height, depth, 0.025f)));
        Color shade = Color.WHITE
                .lerp(Color.linear(0.86f, 0.74f, 0.62f), rng.nextFloat())
                .times(rng.range(0.78f, 1.05f));
        world.spawn(place, Mesh.of(mesh, limestone).tint(shade), Collider.box(width, height, depth));
    }
}
