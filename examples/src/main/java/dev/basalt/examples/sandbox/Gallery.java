package dev.basalt.examples.sandbox;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.ReflectionProbe;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import java.util.List;

/** Nine balls on plinths, each of another material. */
final class Gallery {
    private static final float SPACING = 1.55f;

    private Gallery() {}

    /** Returns the velvet. */
    static Asset<Material> build(Mason mason) {
        Surfaces surfaces = mason.surfaces;
        Asset<Material> stone = mason.add("dry stone", surfaces.granite().build());
        Asset<Material> velvet = mason.add(
                "velvet",
                surfaces.cloth()
                        .baseColor(Color.srgb(0x3c1257))
                        .specular(new Material.Specular(0.2f, Color.WHITE))
                        .sheen(new Material.Sheen(Color.srgb(0xc58cf0), 0.45f))
                        .build());
        List<Asset<Material>> front = List.of(
                mason.add(
                        "plastic",
                        Material.builder()
                                .baseColor(Color.srgb(0x0f9aa8))
                                .roughness(0.32f)
                                .build()),
                mason.add(
                        "gold",
                        Material.builder()
                                .baseColor(Color.linear(1, 0.72f, 0.3f))
                                .metallic(1)
                                .roughness(0.18f)
                                .build()),
                mason.add(
                        "glass",
                        Material.builder()
                                .roughness(0)
                                .transmission(1)
                                .volume(new Material.Volume(0.45f, 1.5f, Color.srgb(0xcdf0f4)))
                                .build()),
                mason.add(
                        "lacquer",
                        Material.builder()
                                .baseColor(Color.srgb(0xb80f14))
                                .metallic(0.6f)
                                .roughness(0.45f)
                                .clearcoat(new Material.Clearcoat(1, 0.02f, 1))
                                .build()),
                mason.add(
                        "chrome",
                        Material.builder()
                                .baseColor(Color.WHITE.times(0.9f))
                                .metallic(1)
                                .roughness(0.03f)
                                .build()));
        List<Asset<Material>> back = List.of(
                mason.add("wood", surfaces.wood().build()),
                velvet,
                stone,
                mason.assets.addInstance(
                        "sandbox/wet stone",
                        stone,
                        wet -> wet.baseColor(Color.WHITE.times(0.35f))
                                .roughness(0.12f)
                                .normalScale(0.55f)));

        row(mason, front, 0.8f, 0.36f);
        row(mason, back, -0.9f, 1.25f);
        mason.world.spawn(
                Transform.at(0, 1.9f, 2.2f), ReflectionProbe.box(20, 12, 18).blend(3));
        return velvet;
    }

    private static void row(Mason mason, List<Asset<Material>> materials, float z, float height) {
        Asset<MeshData> plinth = mason.add(
                "plinth " + height,
                Modeller.turned(
                        32,
                        0,
                        height,
                        0.43f,
                        height,
                        0.43f,
                        height,
                        0.45f,
                        height - 0.02f,
                        0.45f,
                        height - 0.07f,
                        0.37f,
                        height - 0.11f,
                        0.35f,
                        height - 0.15f,
                        0.35f,
                        0.18f,
                        0.38f,
                        0.13f,
                        0.48f,
                        0.09f,
                        0.5f,
                        0.06f,
                        0.5f,
                        0));
        for (int i = 0; i < materials.size(); i++) {
            float x = SPACING * (i - (materials.size() - 1) / 2f);
            mason.world.spawn(
                    Transform.at(x, 0, z), Mesh.of(plinth, mason.limestone), Collider.cylinder(0.45f, 2 * height));
            mason.world.spawn(
                    Transform.at(x, height + 0.55f, z)
                            .rotated(0.6f, 0, 0.8f, 0.5f)
                            .scaled(1.1f),
                    Mesh.of(Meshes.SPHERE, materials.get(i)),
                    Collider.sphere(0.55f));
        }
    }
}
