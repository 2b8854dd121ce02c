package dev.basalt.examples.swarm;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.ecs.Bundle;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Events;
import dev.basalt.graphics.Mesh;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;

/** Ages birds, and replaces those that have died. Spawning from bundles makes almost no garbage. */
record Hatchery(Bundle bird, Bundle wings) {

    static Hatchery of(AssetManager assets) {
        // Few triangles, since a software driver may have to draw 100,000 of these.
        MeshData body = MeshData.builder(0, 0, -0.6f, -0.12f, -0.05f, 0.1f, 0.12f, -0.05f, 0.1f, 0, 0.16f, 0.6f)
                .indices(0, 1, 3, 0, 3, 2, 0, 2, 1)
                .smoothNormals()
                .build();
        MeshData wings = MeshData.builder(0, 0, -0.35f, 0, 0, 0.25f, -0.8f, 0.45f, 0.3f, 0.8f, 0.45f, 0.3f)
                .indices(0, 2, 1, 0, 1, 3)
                .build();
        Asset<Material> feathers = assets.add(
                "swarm/feathers",
                Material.builder().roughness(0.55f).doubleSided(true).build());
        return new Hatchery(
                Bundle.of(new Bird(0, 0, 0, 0, 0), new Transform(), Mesh.of(assets.add("swarm/body", body), feathers)),
                Bundle.of(new Wings(0), Mesh.of(assets.add("swarm/wings", wings), feathers)));
    }

    @Event("swarm.death")
    record Death() {}

    private static final Death DEATH = new Death();

    /** Runs on all threads. Spawning takes just one, so it is left to {@link #hatch}. */
    @Each
    void age(BirdMut aging, Commands commands, Events<Death> deaths) {
        aging.age(aging.age() + 1);
        if (aging.age() < Bird.LIFE_TICKS) return;
        commands.despawn(aging.entity());
        deaths.emit(DEATH);
    }

    @Each
    void hatch(Death death, Commands commands) {
        commands.spawn(wings, new Parent(commands.spawn(bird)));
    }
}
