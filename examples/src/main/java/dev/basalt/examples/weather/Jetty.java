package dev.basalt.examples.weather;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.World;
import dev.basalt.effects.Curve;
import dev.basalt.effects.Decal;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.effects.ParticleEffects;
import dev.basalt.effects.Particles;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PointLight;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.transform.Transform;

/** A paved quay with puddles and a fire, and a wooden jetty with lanterns. */
final class Jetty {
    static final float DECK = 0.55f;
    static final float FIRE_X = -1.9f;
    static final float FIRE_Z = 0.3f;
    private static final float JETTY_X = 2.4f;
    private static final Color WOOD = Color.srgb(0x7a5a3e);

    private final World world;
    private final AssetManager assets;
    private final Asset<Material> timber;

    Jetty(World world) {
        this.world = world;
        assets = world.resource(AssetManager.class);
        TextureData grain =
                TextureData.of(128, 32, (x, y) -> WOOD.times(0.45f + 0.9f * Valley.rough(x / 40f, y / 1.5f, 3)));
        timber = assets.add(
                "weather/timber",
                Material.of(assets.add("weather/grain", grain)).toBuilder()
                        .roughness(0.32f)
                        .build());
    }

    /** A decal that lies on the quay. */
    static Transform onQuay(float x, float z, float turn, float width, float length) {
        return Transform.at(x, DECK, z)
                .rotated(0, 1, 0, turn)
                .rotated(1, 0, 0, -Maths.HALF_PI)
                .scaled(width, length, 0.12f);
    }

    /** White, with a ragged round edge that is soft over a share of its radius. */
    static TextureData blot(float softness) {
        return TextureData.of(128, 128, (x, y) -> {
            float inside = 0.4f + 0.6f * Valley.rough(x / 26f, y / 26f, 3) - Maths.length(x - 63.5f, y - 63.5f) / 64;
            return Color.WHITE.alpha(Maths.smoothstep(0, softness, inside));
        });
    }

    void spawn() {
        quay();
        puddles();
        fire();
        Rng random = new Rng(3);
        for (int i = 0; i < 52; i++) {
            world.spawn(
                    Transform.at(JETTY_X + random.range(-0.03f, 0.03f), DECK - 0.025f, -1.12f - 0.24f * i)
                            .rotated(0, 1, 0, random.range(-0.012f, 0.012f) + i % 2 * Maths.PI)
                            .scaled(1.7f, 0.05f, 0.215f),
                    Mesh.of(Meshes.CUBE, timber).tint(Color.WHITE.times(random.range(0.6f, 1.1f))));
        }
        for (int side = -1; side <= 1; side += 2) {
            world.spawn(
                    Transform.at(JETTY_X + 0.7f * side, DECK - 0.13f, -7.2f).scaled(0.1f, 0.16f, 12.4f),
                    Mesh.of(Meshes.CUBE, timber));
            for (int i = 0; i < 5; i++) {
                boolean lamp = i % 2 == 0 && side == (i == 2 ? -1 : 1);
                float top = DECK + (lamp ? 1.5f : 0.4f), x = JETTY_X + 0.88f * side, z = -1.4f - 3 * i;
                world.spawn(Transform.at(x, top - 3, z).scaled(0.15f, 6, 0.15f), Mesh.of(Meshes.CYLINDER, timber));
                if (lamp) lantern(x, top, z);
            }
        }
    }

    private void quay() {
        TextureData mottle = TextureData.of(
                128, 128, (x, y) -> Color.srgb(0x8a857e).times(0.5f + 0.7f * Valley.rough(x / 24f, y / 24f, 5)));
        TextureData bumps = TextureData.of(
                128,
                128,
                (x, y) -> Color.srgb(
                        0.35f + 0.3f * Valley.rough(x / 7f, y / 7f, 3),
                        0.35f + 0.3f * Valley.rough(y / 7f + 40, x / 7f, 3),
                        1));
        Asset<Material> stone = assets.add(
                "weather/stone",
                Material.of(assets.add("weather/mottle", mottle)).toBuilder()
                        .texture(Material.Slot.NORMAL, assets.add("weather/bumps", bumps))
                        .roughness(0.6f)
                        .build());
        world.spawn(
                Transform.at(0, DECK - 1.02f, 3.5f).scaled(9.5f, 2, 8.9f),
                Mesh.of(Meshes.CUBE, stone).tint(Color.WHITE.times(0.25f)));
        Rng random = new Rng(5);
        for (int row = 0; row < 15; row++) {
            for (float x = -4.8f; x < 4.75f; ) {
                float width = x > 3.5f ? 4.8f - x : random.range(0.6f, 1.1f);
                world.spawn(
                        Transform.at(x + width / 2, DECK - 0.1f + random.range(-0.004f, 0.004f), -0.7f + 0.6f * row)
                                .rotated(0, 1, 0, random.range(0, 2) * Maths.PI)
                                .scaled(width - 0.025f, 0.2f, 0.575f),
                        Mesh.of(Meshes.CUBE, stone).tint(Color.WHITE.times(random.range(0.55f, 1))));
                x += width;
            }
        }
    }

    /** A puddle darkens the stone a little, makes it a mirror, and with a flat normal texture fills in its bumps. */
    private void puddles() {
        Asset<Material> puddle = assets.add(
                "weather/puddle",
                Material.of(assets.add("weather/puddle-shape", blot(0.12f))).toBuilder()
                        .baseColor(Color.BLACK)
                        .texture(
                                Material.Slot.NORMAL,
                                assets.add("weather/flat", TextureData.of(1, 1, (x, y) -> Color.srgb(0x8080ff))))
                        .roughness(0.03f)
                        .build());
        float[][] places = {
            {-0.5f, 1.1f, 2.4f}, {1.9f, 0.7f, 3}, {-3.2f, 3.6f, 2.4f}, {1.2f, 4.4f, 2.2f}, {3.6f, 3.4f, 1.8f}
        };
        for (float[] at : places) {
            world.spawn(
                    onQuay(at[0], at[1], 0.4f * at[0], at[2], 0.8f * at[2]),
                    Decal.of(puddle).paint(0.6f).layer(1));
        }
    }

    private void fire() {
        Asset<Material> soot = assets.add(
                "weather/soot",
                Material.of(assets.add("weather/soot-shape", blot(0.5f))).toBuilder()
                        .roughness(1)
                        .build());
        world.spawn(
                onQuay(FIRE_X, FIRE_Z, 0, 2.4f, 2.4f),
                Decal.of(soot).tint(Color.srgb(0x0c0a09)).layer(2));
        for (int i = 0; i < 5; i++) {
            float turn = i * Maths.TAU / 5;
            world.spawn(
                    Transform.at(FIRE_X - 0.16f * Maths.sin(turn), DECK + 0.17f, FIRE_Z - 0.16f * Maths.cos(turn))
                            .rotated(0, 1, 0, turn)
                            .rotated(1, 0, 0, 0.85f)
                            .scaled(0.09f, 0.6f, 0.09f),
                    Mesh.of(Meshes.CYLINDER, timber).tint(Color.WHITE.times(0.2f)));
        }
        Asset<ParticleEffect> embers = assets.add(
                "weather/embers",
                assets.load(ParticleEffects.FIRE).toBuilder()
                        .rate(22)
                        .lifetime(1.2f, 2.6f)
                        .speed(0.6f, 1.4f)
                        .spread(0.5f)
                        .gravity(-0.2f)
                        .swirl(0.12f, 0.6f)
                        .size(0.018f)
                        .stretch(0.03f)
                        .color(Curve.of(Color.linear(20, 6, 1), new Color(6, 0.6f, 0.05f, 0)))
                        .build());
        world.spawn(Transform.at(FIRE_X, DECK + 0.12f, FIRE_Z), Particles.of(ParticleEffects.FIRE));
        world.spawn(Transform.at(FIRE_X, DECK + 0.3f, FIRE_Z), Particles.of(embers));
        world.spawn(Transform.at(FIRE_X, DECK + 0.8f, FIRE_Z).scaled(0.7f), Particles.of(ParticleEffects.SMOKE));
        world.spawn(
                Transform.at(FIRE_X, DECK + 0.6f, FIRE_Z),
                PointLight.of(Color.srgb(0xff8a3a), 4).range(7).radius(0.3f));
    }

    private void lantern(float x, float bottom, float z) {
        Color flame = Color.srgb(0xffb765);
        Mesh iron = Mesh.of(Meshes.CONE).tint(Color.srgb(0x15161a));
        world.spawn(
                Transform.at(x, bottom + 0.11f, z).scaled(0.14f, 0.22f, 0.14f),
                Mesh.of(Meshes.CYLINDER, Materials.UNLIT).tint(flame.times(14)));
        world.spawn(Transform.at(x, bottom + 0.28f, z).scaled(0.32f, 0.13f, 0.32f), iron);
        world.spawn(
                Transform.at(x, bottom + 0.11f, z),
                PointLight.of(flame, 5).range(7).radius(0.2f));
    }
}
