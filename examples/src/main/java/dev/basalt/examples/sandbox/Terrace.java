package dev.basalt.examples.sandbox;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MaterialShader;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureBinding;
import dev.basalt.ecs.World;
import dev.basalt.effects.Curve;
import dev.basalt.effects.EmitterShape;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.effects.ParticleEffects;
import dev.basalt.effects.Particles;
import dev.basalt.examples.Assets;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PointLight;
import dev.basalt.math.Maths;
import dev.basalt.physics.Collider;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.transform.Transform;

/** The paved terrace, with its ruined arcade, braziers, banners and trees. */
final class Terrace {
    private static final float ARCADE_Z = -5.5f;
    private static final float BAY = 3.4f;
    private static final float PIER = 0.7f;
    private static final float COURSE = 0.45f;
    /** The height at which the arches spring. */
    private static final float SPRING = 6 * COURSE + 0.2f;

    private final Mason mason;
    private final World world;

    Terrace(Mason mason) {
        this.mason = mason;
        world = mason.world;
    }

    void build(Asset<Material> velvet) {
        pave();
        for (int pier = -3; pier <= 2; pier++) pier((pier + 0.5f) * BAY, pier == 2 ? 4 : 6);
        for (int arch = -2; arch <= 1; arch++) arch(arch * BAY);
        for (int i = -12; i <= 12; i++) mason.block(1.2f * i, 0, ARCADE_Z - 1.2f, 1.2f, 0.3f, 0.5f);
        mason.block(Transform.at(7, 0.22f, -4.2f).rotated(0, 1, 0, 0.5f), PIER, COURSE, PIER);
        banners(velvet);
        braziers();
        trees();
    }

    private void pave() {
        MaterialShader puddles = MaterialShader.surface(Assets.Sandbox.PUDDLES)
                .dataTexture("hollows", TextureBinding.of(mason.surfaces.hollows()))
                .set("flood", 0.02f);
        Asset<Material> paving =
                mason.add("paving", mason.surfaces.paving().shader(puddles).build());
        world.spawn(
                Transform.at(0, -1, 8),
                Mesh.of(
                        mason.shape(
                                "terrace", new MeshBuilder().textureSize(4.2f).box(30, 2, 30)),
                        paving),
                Collider.box(30, 2, 30));
    }

    private void pier(float x, int courses) {
        mason.block(x, 0, ARCADE_Z, PIER + 0.24f, COURSE, PIER + 0.24f);
        for (int course = 1; course < courses; course++) {
            Transform place = Transform.at(x, (course + 0.5f) * COURSE, ARCADE_Z);
            mason.block(
                    place.rotated(0, 1, 0, course * Maths.PI / 2 + 0.03f * Maths.sin(x + course)), PIER, COURSE, PIER);
        }
        if (courses == 6) mason.block(x, 6 * COURSE, ARCADE_Z, PIER + 0.22f, 0.2f, PIER + 0.22f);
    }

    private void arch(float x) {
        float radius = (BAY - PIER) / 2 + 0.19f;
        int stones = 13;
        for (int i = 0; i < stones; i++) {
            float angle = Maths.PI * (i + 0.5f) / stones;
            Transform place = Transform.at(x + radius * Maths.cos(angle), SPRING + radius * Maths.sin(angle), ARCADE_Z)
                    .rotated(0, 0, 1, angle);
            if (i == stones / 2) mason.block(place, 0.52f, 0.4f, PIER + 0.14f);
            else mason.block(place, 0.38f, 0.385f, PIER + 0.02f * (i % 2));
        }
        // The wall above falls away towards the right, where the last arch is gone.
        for (int course = 0; course < 6; course++) {
            for (int i = 0; i < 8; i++) {
                float off = (i - 3.5f + course % 2 * 0.5f) * BAY / 8;
                float rise = (course + 0.5f) * 0.36f;
                boolean fallen = rise > 2.3f - 0.45f * (x + off - 0.5f) - 0.5f * mason.rng.nextFloat();
                if (fallen || Maths.length(off, rise) < radius + 0.06f) continue;
                mason.block(x + off, SPRING + course * 0.36f, ARCADE_Z, BAY / 8, 0.36f, PIER - 0.12f);
            }
        }
    }

    private void banners(Asset<Material> velvet) {
        Asset<MeshData> cloth = mason.shape("banner", new MeshBuilder().surface(12, 12, (u, v, point) -> {
                    float tail = 0.5f * Math.abs(u - 0.5f);
                    point.set(0.62f * (u - 0.5f), (v - 1) * (2.2f + tail), 0.035f * (1.3f - v) * Maths.sin(15 * u));
                }));
        Asset<Material> flying = mason.assets.addInstance(
                "sandbox/banner cloth",
                velvet,
                material -> material.baseColor(Color.srgb(0x14496e))
                        .sheen(new Material.Sheen(Color.srgb(0x5f9ccc), 0.5f))
                        .doubleSided(true)
                        .shader(MaterialShader.NONE.vertex(Assets.Sandbox.WIND).set("sway", 0.05f)));
        Asset<Material> brass = mason.add(
                "brass",
                Material.builder()
                        .baseColor(Color.srgb(0xd9b36a))
                        .metallic(1)
                        .roughness(0.35f)
                        .build());
        for (int pier = -2; pier <= 0; pier++) {
            float x = (pier + 0.5f) * BAY;
            world.spawn(Transform.at(x, 4.3f, ARCADE_Z + 0.58f), Mesh.of(cloth, flying));
            world.spawn(
                    Transform.at(x, 4.3f, ARCADE_Z + 0.45f).scaled(0.8f, 0.05f, 0.34f), Mesh.of(Meshes.CUBE, brass));
        }
    }

    private void braziers() {
        Asset<MeshData> bowl = mason.add(
                "brazier",
                new MeshBuilder()
                        .lathe(
                                24, 0.3f, 0, 0.28f, 0.05f, 0.1f, 0.14f, 0.045f, 0.3f, 0.05f, 0.94f, 0.1f, 1.02f, 0.05f,
                                1.1f, 0.08f, 1.2f, 0.28f, 1.27f, 0.42f, 1.42f, 0.45f, 1.55f, 0.42f, 1.55f, 0.36f, 1.46f,
                                0, 1.42f)
                        .build());
        Asset<Material> bronze = mason.add(
                "bronze",
                Material.builder()
                        .baseColor(Color.srgb(0x70523a))
                        .metallic(1)
                        .roughness(0.42f)
                        .build());
        Asset<ParticleEffect> embers = mason.add(
                "embers",
                ParticleEffect.builder()
                        .rate(16)
                        .prewarmed(true)
                        .lifetime(1.2f, 2.6f)
                        .shape(EmitterShape.disc(0.25f))
                        .speed(0.6f, 1.2f)
                        .spread(0.35f)
                        .swirl(0.14f, 0.7f)
                        .size(0.02f)
                        .stretch(0.04f)
                        .color(Curve.of(
                                Color.linear(14, 5, 0.8f), Color.linear(8, 1.2f, 0.1f), new Color(2, 0.1f, 0, 0)))
                        .build());
        for (float x : new float[] {-4.7f, 4.7f}) {
            world.spawn(Transform.at(x, 0, -2.6f), Mesh.of(bowl, bronze), Collider.cylinder(0.3f, 3));
            world.spawn(
                    Transform.at(x, 1.5f, -2.6f),
                    Particles.of(ParticleEffects.FIRE).tint(Color.linear(0.8f, 1.05f, 0.4f)));
            world.spawn(Transform.at(x, 1.6f, -2.6f), Particles.of(embers));
            world.spawn(
                    Transform.at(x, 2, -2.6f),
                    PointLight.of(Color.srgb(0xff9440), Sandbox.Flame.CANDELA)
                            .range(7)
                            .radius(0.2f),
                    new Sandbox.Flame(x));
        }
    }

    private void trees() {
        MaterialShader living = MaterialShader.surface(Assets.Sandbox.LEAVES)
                .vertex(Assets.Sandbox.WIND)
                .set("sway", 0.04f)
                .set("turning", Color.linear(1.1f, 2.6f, 1));
        Asset<Material> foliage = mason.add(
                "foliage",
                Material.builder()
                        .texture(Material.Slot.BASE_COLOR, mason.surfaces.leaves())
                        .alphaMode(Material.AlphaMode.MASK)
                        .alphaCutoff(0.4f)
                        .doubleSided(true)
                        .specular(new Material.Specular(0.3f, Color.WHITE))
                        .shader(living)
                        .build());
        Maple maple = new Maple(3);
        Mesh bark = Mesh.of(mason.add("branches", maple.branches()), mason.limestone)
                .tint(Color.srgb(0x6e5a4c));
        Mesh crown = Mesh.of(mason.add("crown", maple.leaves()), foliage);
        // This one is out of the first view, and dapples its foreground.
        tree(Transform.at(-16f, 0, 15).rotated(0, 1, 0, 4), bark, crown.tint(Color.linear(0.8f, 0.14f, 0.02f)));
        tree(
                Transform.at(-8.1f, 0, -2.6f).rotated(0, 1, 0, 0.4f).scaled(1.18f),
                bark,
                crown.tint(Color.linear(0.75f, 0.085f, 0.02f)));
        tree(
                Transform.at(10.4f, 0, -3.6f).rotated(0, 1, 0, 2.5f).scaled(1.36f),
                bark,
                crown.tint(Color.linear(0.85f, 0.2f, 0.025f)));
    }

    private void tree(Transform place, Mesh bark, Mesh crown) {
        world.spawn(place, bark, Collider.cylinder(0.2f, 5));
        world.spawn(place, crown);
    }
}
