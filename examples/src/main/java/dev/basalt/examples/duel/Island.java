package dev.basalt.examples.duel;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.World;
import dev.basalt.effects.Curve;
import dev.basalt.effects.EmitterShape;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.effects.ParticleEffects;
import dev.basalt.effects.Particles;
import dev.basalt.effects.Water;
import dev.basalt.examples.Assets;
import dev.basalt.examples.outdoors.Props;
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
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.ImpactSound;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Transform;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Builds the scene: an island of six-sided columns in an evening sea, with stacks around it. */
final class Island {
    static final float SEA = -1.7f;
    static final float COLUMN_Y = -3;
    static final Color STONE = Color.srgb(0x77736f);
    static final Asset<ParticleEffect> SPLASH = Asset.of(ParticleEffect.class, "duel/splash");

    private static final int RINGS = 4;
    /** From a column's middle to a corner. */
    private static final float SIDE = 0.95f;

    private static final float SPACING = SIDE * Maths.sqrt(3);
    private static final int FIRST_SINKING = 300;
    private static final int TICKS_PER_RING = 240;

    private final World world;
    private final AssetManager assets;
    private final Rng rng = new Rng(7);
    private final Mesh column;

    Island(World world) {
        this.world = world;
        assets = world.resource(AssetManager.class);
        column = Mesh.of(
                assets.add("duel/column", columnMesh()),
                assets.add("duel/stone", Material.builder().roughness(0.6f).build()));
    }

    /** Returns how far from the middle the ground is safe at a time in the round. */
    static float radiusAt(int clock) {
        int lost = Math.max(0, clock - FIRST_SINKING + TICKS_PER_RING + 60) / TICKS_PER_RING;
        return (Math.max(0, RINGS - lost) + 0.5f) * 1.5f * SIDE;
    }

    void build() {
        ground();
        players();
        crates();
        surroundings();
    }

    private void ground() {
        float[] corners = new float[36];
        for (int i = 0; i < 12; i++) corner(corners, i, i, SIDE, i < 6 ? COLUMN_Y : -COLUMN_Y);
        Collider prism = Collider.of(Shape.hull(corners)).friction(0.9f);
        for (int q = -RINGS; q <= RINGS; q++) {
            for (int r = Math.max(-RINGS, -RINGS - q); r <= Math.min(RINGS, RINGS - q); r++) {
                int ring = Math.max(Math.abs(q + r), Math.max(Math.abs(q), Math.abs(r)));
                int sinksAt = FIRST_SINKING + (RINGS - ring) * TICKS_PER_RING + rng.range(0, 150);
                float shade = rng.range(0.75f, 1.1f) * (ring % 2 == 0 ? 1 : 0.62f);
                world.spawn(
                        Transform.at(SPACING * (q + r / 2f), COLUMN_Y, 1.5f * SIDE * r),
                        column.tint(STONE.times(shade)),
                        Body.kinematic(),
                        prism,
                        new Rules.Column(sinksAt, shade));
            }
        }
    }

    private void players() {
        Asset<ParticleEffect> trail = assets.add(
                "duel/trail",
                ParticleEffect.builder()
                        .rate(500)
                        .lifetime(0.25f, 0.6f)
                        .shape(EmitterShape.sphere(0.5f))
                        .outwardSpeed(0.8f)
                        .size(Curve.of(0.14f, 0f))
                        .color(Curve.from(Color.WHITE.times(6)))
                        .blend(ParticleEffect.Blend.GLOW)
                        .build());
        for (int seat = 0; seat < 2; seat++) {
            Color color = Marble.color(seat);
            TextureData bands =
                    TextureData.of(4, 64, (x, y) -> Math.abs(Math.abs(y - 31.5f) - 9) < 2.5f ? Color.WHITE : color);
            Material glaze = Material.of(assets.add("duel/bands-" + seat, bands)).toBuilder()
                    .roughness(0.3f)
                    .clearcoat(new Material.Clearcoat(1, 0.03f, 1))
                    .emissive(color.times(0.3f))
                    .build();
            float x = seat == 0 ? -3.3f : 3.3f;
            world.spawn(
                    Transform.at(x, 1.5f, 0).scaled(2 * Marble.RADIUS),
                    new Rules.Home(x, 1.5f, 0),
                    new Marble(seat, 0),
                    Mesh.of(Meshes.SPHERE, assets.add("duel/glaze-" + seat, glaze)),
                    PointLight.of(color, 3).range(4),
                    Particles.of(trail).tint(color).intensity(0),
                    Body.dynamic().mass(Marble.MASS).damping(0.35f, 0.6f).canSleep(false),
                    Collider.sphere(Marble.RADIUS).restitution(0.75f),
                    ImpactSound.of(Assets.Sounds.BOUNCE));
        }
    }

    private void crates() {
        Props props = new Props(world);
        for (int side = -1; side <= 1; side += 2) {
            for (int i = 0; i < 3; i++) {
                float x = side * 0.8f + (i == 2 ? 0 : 0.9f * i - 0.45f), bottom = i == 2 ? 0.8f : 0, z = side * 3.1f;
                world.insert(
                        props.crate(x, bottom, z, 0.8f, 9),
                        new Rules.Home(x, bottom + 0.4f, z),
                        ImpactSound.of(Assets.Sounds.KNOCK));
            }
        }
        // What has fallen rests on the sea bed until the next round.
        world.spawn(Transform.at(0, -9, 0), Collider.plane());
    }

    private void surroundings() {
        for (int stack = 0; stack < 9; stack++) {
            float angle = Maths.PI * (0.93f + 1.14f * stack / 8), away = rng.range(12.5f, 15) + 6 * (stack % 2);
            float x = 1.1f * away * Maths.cos(angle), z = away * Maths.sin(angle), top = rng.range(1, 2.6f);
            for (int i = 0; i < 7; i++) {
                float out = i == 0 ? 0 : SPACING, turn = i * Maths.TAU / 6;
                float height = top - (i == 0 ? 0 : rng.range(0.5f, 3));
                world.spawn(
                        Transform.at(x + out * Maths.cos(turn), height + COLUMN_Y, z + out * Maths.sin(turn)),
                        column.tint(STONE.times(rng.range(0.25f, 0.5f))));
            }
            if (stack % 2 == 0) {
                world.spawn(Transform.at(x, top + 0.1f, z).scaled(1.6f), Particles.of(ParticleEffects.FIRE));
                world.spawn(
                        Transform.at(x, top + 1.2f, z + 0.8f),
                        PointLight.of(Color.srgb(0xff9440), 14).range(9));
            }
        }
        assets.add(
                SPLASH.path(),
                ParticleEffect.builder()
                        .rate(0)
                        .burst(0, 160)
                        .lifetime(0.6f, 1.1f)
                        .shape(EmitterShape.disc(0.5f))
                        .speed(2.5f, 6.5f)
                        .spread(0.4f)
                        .gravity(9.8f)
                        .size(Curve.of(0.2f, 0.08f))
                        .build());
        world.spawn(
                Transform.at(0, SEA, 0).scaled(900), new Water().waves(0.22f, 6).color(Color.srgb(0x0b3342), 0.7f));
        world.spawn(Camera.perspective(0.85f), Transform.at(0, 8.2f, 14.5f).lookingAt(0, 0, -0.6f));
        world.resource(Environment.class).sky(Sky.at(16.7f).clouds(0.45f)).fog(Fog.haze(0.002f));
        world.resource(GraphicsSettings.class).shadowDistance(40).exposure(1.9f);
        world.resource(PostProcessing.class)
                .grading(ColorGrading.NONE.contrast(1.1f).vignette(0.3f));
    }

    /** Three rings of corners: the foot, the shoulder, and the top inside its bevel. */
    private static MeshData columnMesh() {
        float[] positions = new float[3 * 18];
        for (int i = 0; i < 6; i++) {
            corner(positions, i, i, 0.985f * SIDE, COLUMN_Y);
            corner(positions, 6 + i, i, 0.985f * SIDE, -COLUMN_Y - 0.07f);
            corner(positions, 12 + i, i, 0.91f * SIDE, -COLUMN_Y);
        }
        IntArrayList indices = IntArrayList.of(12, 14, 13, 12, 15, 14, 12, 16, 15, 12, 17, 16);
        for (int low = 0; low < 12; low++) {
            int next = low / 6 * 6 + (low + 1) % 6;
            indices.addAll(IntArrayList.of(low, low + 6, next, next, low + 6, next + 6));
        }
        return MeshData.builder(positions).indices(indices.toIntArray()).build();
    }

    private static void corner(float[] into, int vertex, int corner, float radius, float y) {
        float angle = (corner % 6 + 0.5f) * Maths.TAU / 6;
        into[3 * vertex] = radius * Maths.cos(angle);
        into[3 * vertex + 1] = y;
        into[3 * vertex + 2] = radius * Maths.sin(angle);
    }
}
