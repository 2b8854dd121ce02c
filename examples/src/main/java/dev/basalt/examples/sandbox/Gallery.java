package dev.basalt.examples.sandbox;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Name;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.ReflectionProbe;
import dev.basalt.physics.Collider;
import dev.basalt.procedural.MeshBuilder;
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
                        "glass",
                        Material.builder()
                                .roughness(0)
                                .transmission(1)
                                // Light bends only on its way in, so it takes a long way to turn the view over as a
                                // ball does.
                                .volume(new Material.Volume(8, 14, Color.srgb(0xc4f2f4)))
                                .build()),
                mason.add(
                        "gold",
                        Material.builder()
                                .baseColor(Color.linear(1, 0.72f, 0.3f))
                                .metallic(1)
                                .roughness(0.18f)
                                .build()),
                mason.add("wood", surfaces.wood().build()),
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
                velvet,
                mason.add(
                        "plastic",
                        Material.builder()
                                .baseColor(Color.srgb(0x0f8fa8))
                                .roughness(0.32f)
                                .build()),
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

    private static void row(Mason mason, List<Asset<Material>> materials, float z, float top) {
        float[] profile = {
            0.5f,
            0,
            0.5f,
            0.06f,
            0.48f,
            0.09f,
            0.38f,
            0.13f,
            0.35f,
            0.18f,
            0.35f,
            top - 0.15f,
            0.37f,
            top - 0.11f,
            0.45f,
            top - 0.07f,
            0.45f,
            top - 0.02f,
            0.43f,
            top,
            0.43f,
            top,
            0,
            top
        };
        Asset<MeshData> plinth = mason.shape("plinth " + top, new MeshBuilder().lathe(32, profile));
        for (int i = 0; i < materials.size(); i++) {
            float x = SPACING * (i - (materials.size() - 1) / 2f);
            String name = materials.get(i).path().replace("sandbox/", "");
            mason.world.spawn(
                    new Name(name + " plinth"),
                    Transform.at(x, 0, z),
                    Mesh.of(plinth, mason.limestone),
                    Collider.cylinder(0.45f, 2 * top));
            mason.world.spawn(
                    new Name(name + " sphere"),
                    Transform.at(x, top + 0.55f, z).rotated(0.6f, 0, 0.8f, 0.5f).scaled(1.1f),
                    Mesh.of(Meshes.SPHERE, materials.get(i)),
                    Collider.sphere(0.55f));
        }
    }
}
