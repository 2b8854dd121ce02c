package dev.basalt.examples.arena.level;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MaterialShader;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.TextureData;
import dev.basalt.audio.Falloff;
import dev.basalt.audio.Sound;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.World;
import dev.basalt.effects.ParticleEffects;
import dev.basalt.effects.Particles;
import dev.basalt.examples.Assets;
import dev.basalt.examples.sandbox.Maple;
import dev.basalt.examples.sandbox.Surfaces;
import dev.basalt.graphics.ColorGrading;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.graphics.Sky;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.procedural.Noise;
import dev.basalt.transform.Transform;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** All of the temple that is only seen and heard. It is local, and has random numbers of its own. */
final class Scenery {
    private static final int VOUSSOIRS = 9;

    private final World world;
    private final AssetManager assets;
    private final Surfaces surfaces;
    /** A server cuts no stone and grows no trees. */
    private final boolean seen;

    private final Rng rng = new Rng(1);
    private final Asset<Material> limestone;
    private final Asset<Material> bronze;
    private final Asset<TextureData> leaves;
    private final Map<String, Mesh> meshes = new HashMap<>();
    private Stones stones = new Stones(rng);

    Scenery(App app) {
        world = app.world();
        assets = world.resource(AssetManager.class);
        surfaces = new Surfaces(app);
        seen = app.options().mode() != LaunchOptions.Mode.HEADLESS;
        limestone = assets.add("arena/limestone", surfaces.limestone().build());
        bronze = assets.add(
                "arena/bronze",
                Material.builder()
                        .baseColor(Color.srgb(0xe0a850))
                        .metallic(1)
                        .roughness(0.34f)
                        .build());
        leaves = surfaces.leaves();
    }

    void block(Transform middle, float width, float height, float depth) {
        if (seen) stones.block(middle, width, height, depth, 1);
    }

    /** Lays a row of blocks of uneven lengths on a bed, between two places along its X. */
    void course(Transform bed, float from, float to, float height, float depth) {
        for (float x = from; x < to; ) {
            float next = to - x < 1.5f ? to : x + rng.range(0.7f, 1.15f);
            block(bed.moved((x + next) / 2, height / 2, 0), next - x, height, depth + rng.range(-0.03f, 0.03f));
            x = next;
        }
    }

    void arch(Transform spring, float radius, float thickness, float depth) {
        for (int i = 0; seen && i < VOUSSOIRS; i++) {
            float angle = Maths.PI * ((i + 0.5f) / VOUSSOIRS - 0.5f);
            float height = thickness * (i == VOUSSOIRS / 2 ? 1.4f : 1), middle = radius + height / 2;
            Transform place = spring.moved(middle * Maths.sin(angle), middle * Maths.cos(angle), 0);
            float width = 2 * middle * Maths.tan(Maths.HALF_PI / VOUSSOIRS);
            stones.block(place.rotated(0, 0, 1, -angle), width, height, depth, (radius + height) / radius);
        }
    }

    void shaft(Transform base, float radius, float height, boolean capital) {
        if (!seen) return;
        float top = capital ? height - 0.4f : height;
        int drums = Math.round(top / 0.9f);
        stones.turned(base, radius + 0.08f, 0, radius + 0.12f, 0.06f, radius + 0.08f, 0.13f, radius - 0.05f, 0.17f);
        for (int i = 0; i < drums; i++) {
            stones.drum(base.moved(0, top * i / drums, 0), radius - 0.012f * i, top / drums);
        }
        if (!capital) return;
        stones.turned(base.moved(0, top, 0), radius - 0.08f, 0, radius + 0.06f, 0.1f, radius + 0.1f, 0.2f);
        block(base.moved(0, top + 0.3f, 0), 1, 0.2f, 1);
    }

    /** Makes one mesh of the stones since the last call. */
    void finish() {
        if (stones.isEmpty()) return;
        show(new Transform(), "stones " + meshes.size(), stones::build, () -> limestone, Color.WHITE);
        stones = new Stones(rng);
    }

    void fire(Transform base) {
        show(
                base,
                "bowl",
                () -> new MeshBuilder()
                        .lathe(
                                16, 0.2f, 0, 0.12f, 0.06f, 0.36f, 0.16f, 0.47f, 0.32f, 0.47f, 0.32f, 0.42f, 0.32f, 0,
                                0.2f)
                        .build(),
                () -> bronze,
                Color.WHITE.times(0.5f));
        world.spawn(
                new Local(),
                base.moved(0, 0.25f, 0),
                Particles.of(ParticleEffects.FIRE).tint(Color.linear(0.8f, 1.05f, 0.4f)));
        world.spawn(
                new Local(),
                base.moved(0, 0.9f, 0),
                PointLight.of(Color.srgb(0xff8c38), 5).range(7).radius(0.2f),
                Sound.loop(Assets.Sounds.FIRE)
                        .volume(0.5f)
                        .from(rng.range(0f, 2f))
                        .falloff(Falloff.inverse(1.5f, 14)));
    }

    void gong(Transform middle) {
        Supplier<MeshData> shape = () -> {
            MeshBuilder gong = new MeshBuilder();
            for (int side = -1; side <= 1; side += 2) {
                gong.place(new Transform().rotated(1, 0, 0, side * Maths.HALF_PI));
                gong.lathe(
                        40, 1.02f, 0, 1, 0.08f, 0.92f, 0.1f, 0.88f, 0.06f, 0.6f, 0.07f, 0.57f, 0.1f, 0.54f, 0.07f,
                        0.27f, 0.08f, 0.22f, 0.16f, 0.12f, 0.21f, 0, 0.23f);
                gong.place(Transform.at(0.45f * side, 1.3f, 0)).box(0.05f, 0.85f, 0.05f);
            }
            return gong.build();
        };
        show(middle, "gong", shape, () -> bronze, Color.WHITE);
    }

    /** Hangs a banner from its top edge. */
    void banner(Transform top) {
        Supplier<MeshData> shape = () -> new MeshBuilder()
                .surface(
                        8,
                        8,
                        (u, v, point) -> point.set(
                                0.7f * (u - 0.5f),
                                (v - 1) * (2.3f - 0.6f * Math.abs(u - 0.5f)),
                                0.035f * (1 - v) * Maths.sin(11 * u + 2 * v)))
                .build();
        Supplier<Asset<Material>> cloth = () -> assets.add(
                "arena/cloth",
                surfaces.cloth()
                        .doubleSided(true)
                        .shader(living(0.12f, Color.WHITE))
                        .build());
        show(top, "banner", shape, cloth, Color.srgb(0xb8261c));
    }

    void weeds(Transform place) {
        Supplier<Asset<Material>> green = () -> assets.add(
                "arena/weed",
                Material.builder().roughness(0.9f).castsShadows(false).build());
        Transform turned = place.rotated(0, 1, 0, rng.range(0, Maths.TAU)).scaled(rng.range(0.6f, 1.2f));
        show(turned, "weeds", Scenery::tuft, green, Color.srgb(0x7c9a34).lerp(Color.srgb(0xc2a84a), rng.nextFloat()));
    }

    private static MeshData tuft() {
        MeshBuilder tuft = new MeshBuilder();
        Rng blades = new Rng(2);
        Vector3f up = new Vector3f(0, 1, 0.4f);
        for (int i = 0; i < 44; i++) {
            float height = blades.range(0.15f, 0.42f);
            tuft.place(Transform.at(0.16f * blades.gaussian(), 0, 0.09f * blades.gaussian())
                    .rotated(0, 1, 0, blades.range(0, Maths.TAU)));
            tuft.color(Color.WHITE.times(0.45f));
            int left = tuft.vertex(new Vector3f(-0.016f, 0, 0), up, 0, 0),
                    right = tuft.vertex(new Vector3f(0.016f, 0, 0), up, 0, 0);
            int tip = tuft.color(Color.WHITE).vertex(new Vector3f(0, height, -0.4f * height), up, 0, 0);
            // Both faces share the upward normal, so that a blade is as light from behind.
            tuft.triangle(left, right, tip).triangle(right, left, tip);
        }
        return tuft.build();
    }

    void tree(Transform base) {
        Color autumn = Color.linear(0.75f, 0.085f, 0.02f).lerp(Color.linear(0.9f, 0.3f, 0.03f), rng.nextFloat());
        Transform place = base.rotated(0, 1, 0, rng.range(0, Maths.TAU)).scaled(rng.range(1f, 1.2f));
        show(place, "branches", () -> new Maple(3).branches(), () -> limestone, Color.srgb(0x6e5a4c));
        show(place, "crown", () -> new Maple(3).leaves(), this::foliage, autumn);
        for (int i = 0; i < 3; i++) weeds(base.moved(rng.range(-0.4f, 0.4f), 0, rng.range(-0.4f, 0.4f)));
        Supplier<Asset<Material>> fallen =
                () -> assets.add("arena/fallen", leaf().castsShadows(false).build());
        show(
                Transform.at(base.position().x(), 0, base.position().z()).rotated(0, 1, 0, rng.range(0, Maths.TAU)),
                "litter",
                this::litter,
                fallen,
                autumn.times(0.8f));
    }

    private MeshData litter() {
        MeshBuilder litter = new MeshBuilder();
        for (int i = 0; i < 60; i++) {
            litter.place(Transform.at(1.3f * rng.gaussian(), 0.004f + 0.0003f * i, 1.3f * rng.gaussian())
                    .rotated(0, 1, 0, i));
            litter.surface(1, 1, (u, v, point) -> point.set(0.5f * u, 0, -0.5f * v));
        }
        return litter.build();
    }

    private Material.Builder leaf() {
        return Material.builder()
                .texture(Material.Slot.BASE_COLOR, leaves)
                .alphaMode(Material.AlphaMode.MASK)
                .alphaCutoff(0.4f)
                .doubleSided(true)
                .specular(new Material.Specular(0.3f, Color.WHITE));
    }

    private Asset<Material> foliage() {
        return assets.add(
                "arena/foliage",
                leaf().shader(living(0.04f, Color.linear(1.1f, 2.6f, 1))).build());
    }

    /** Sways in the wind, and lets the sun through. */
    private static MaterialShader living(float sway, Color turning) {
        return MaterialShader.surface(Assets.Sandbox.LEAVES)
                .vertex(Assets.Sandbox.WIND)
                .set("sway", sway)
                .set("turning", turning);
    }

    /** The paving, the mountains and the sky. */
    void surround() {
        float repeat = 5.5f, half = (Level.EDGE + 0.5f) / repeat;
        show(
                new Transform().scaled(repeat),
                "floor",
                () -> new MeshBuilder()
                        .prism(-4, 0, -half, half, half, half, half, -half, -half, -half)
                        .build(),
                () -> assets.add("arena/paving", surfaces.paving().build()),
                Color.WHITE);
        show(
                new Transform(),
                "mountains",
                Scenery::mountains,
                () -> assets.add(
                        "arena/rock",
                        Material.builder().roughness(1).castsShadows(false).build()),
                Color.linear(0.09f, 0.1f, 0.1f));
        world.resource(Environment.class)
                .sky(Sky.at(16.45f).rotation(0.3f).clouds(0.45f))
                .fog(new Fog(Color.linear(0.72f, 0.88f, 1.15f), 0, 0.0012f, 0, 110, true));
        world.resource(GraphicsSettings.class).shadowDistance(55).exposure(1.7f);
        world.resource(PostProcessing.class)
                .bloom(0.06f)
                .grading(ColorGrading.NONE.contrast(1.1f).vignette(0.25f));
    }

    private static MeshData mountains() {
        Noise ridges = Noise.simplex(5).ridged(4).sized(1500);
        return new MeshBuilder()
                .surface(320, 40, (u, v, point) -> {
                    float radius = 20 + 1900 * v,
                            x = radius * Maths.sin(Maths.TAU * u),
                            z = -radius * Maths.cos(Maths.TAU * u);
                    point.set(
                            x,
                            (230 + 200 * ridges.at(x, z))
                                            * Math.max(0, 1.2f * v - 0.2f)
                                            * Maths.smoothstep(0, 0.15f, 1 - v)
                                    - 40,
                            z);
                })
                .build();
    }

    /** Spawns a mesh, which is made when its name first comes up. */
    private void show(
            Transform place, String name, Supplier<MeshData> shape, Supplier<Asset<Material>> material, Color tint) {
        if (!seen) return;
        Mesh mesh = meshes.computeIfAbsent(
                name, unused -> Mesh.of(assets.add("arena/mesh/" + name, shape.get()), material.get()));
        world.spawn(new Local(), place, mesh.tint(tint));
    }
}
