package dev.basalt.examples.sandbox;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MaterialShader;
import dev.basalt.asset.MeshData;
import dev.basalt.effects.Water;
import dev.basalt.examples.Assets;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.ReflectionProbe;
import dev.basalt.math.Maths;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.procedural.Noise;
import dev.basalt.transform.Transform;

/** The water beyond the terrace, and the mountains around it. */
final class Lake {
    /** The mountains are a ring of so many meshes, so that those behind the camera are not drawn. */
    private static final int SECTORS = 10;

    private Lake() {}

    static void build(Mason mason) {
        mason.world.spawn(
                Transform.at(0, -1.2f, 0).scaled(3000),
                new Water()
                        .color(Color.srgb(0x0d2f3c), 2)
                        .waves(0.06f, 5)
                        .ripples(0.6f)
                        .foam(0));
        // Gives the water the mountains that the arcade hides from the camera.
        mason.world.spawn(Transform.at(0, 0, -120), ReflectionProbe.box(1800, 900, 1800));
        Asset<Material> slopes = mason.add(
                "slopes",
                Material.builder()
                        .roughness(1)
                        .specular(new Material.Specular(0, Color.WHITE))
                        .castsShadows(false)
                        .shader(MaterialShader.surface(Assets.Sandbox.SLOPES))
                        .build());
        Noise ridges = Noise.simplex(8).ridged(5).sized(1300);
        for (int i = 0; i < SECTORS; i++) {
            int sector = i;
            MeshData land = new MeshBuilder()
                    .surface(48, 36, (u, out, point) -> {
                        // Neighbours overlap, since their levels of detail may differ.
                        float bearing = Maths.TAU * (sector + 1.05f * u) / SECTORS;
                        float radius = 420 + 1900 * out * (0.5f + 0.5f * out);
                        float x = radius * Maths.sin(bearing), z = -radius * Maths.cos(bearing);
                        float height = 125 * (1.15f + ridges.at(x, z)) * out * Maths.smoothstep(0, 0.1f, 1 - out);
                        point.set(x, height - 6, z);
                    })
                    .build();
            mason.world.spawn(new Transform(), Mesh.of(mason.add("mountains " + i, land), slopes));
        }
    }
}
