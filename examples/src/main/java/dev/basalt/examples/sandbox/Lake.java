package dev.basalt.examples.sandbox;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.effects.Water;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.ReflectionProbe;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;

/** The water beyond the terrace, and the mountains around it. */
final class Lake {
    private static final int AROUND = 256;
    private static final int OUTWARDS = 40;

    private Lake() {}

    static void build(Mason mason) {
        mason.world.spawn(
                Transform.at(0, -1.2f, 0).scaled(3000),
                new Water()
                        .color(Color.srgb(0x0d2f3c), 2)
                        .waves(0.06f, 5)
                        .ripples(0.4f)
                        .foam(0));
        // Gives the water the mountains that the arcade hides from the camera.
        mason.world.spawn(Transform.at(0, 0, -120), ReflectionProbe.box(1800, 900, 1800));
        MeshData land = new Modeller()
                .patch(AROUND + 1, OUTWARDS, (column, row, vertex) -> {
                    float out = 1 - (float) row / (OUTWARDS - 1);
                    float radius = 380 + 1500 * out * (0.4f + 0.6f * out);
                    float x = radius * Maths.sin(Maths.TAU * column / AROUND);
                    float z = -radius * Maths.cos(Maths.TAU * column / AROUND);
                    vertex.position.set(x, height(x, z) * out * Maths.smoothstep(0, 0.12f, 1 - out) - 6, z);
                    vertex.uv.set(x, z).div(100);
                })
                .build();
        Material forest = Material.builder()
                .baseColor(Color.linear(0.045f, 0.075f, 0.05f))
                .roughness(1)
                .castsShadows(false)
                .build();
        mason.world.spawn(new Transform(), Mesh.of(mason.add("mountains", land), mason.add("forest", forest)));
    }

    private static float height(float x, float z) {
        float ridges = 1 - 3 * Math.abs(Noise.rough(x / 4000, z / 4000, 6, 5) - 0.5f);
        return 500 * ridges * ridges * Noise.smooth(x / 4000 + 0.1f, z / 4000, 5, 5) + 20;
    }
}
