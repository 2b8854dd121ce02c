package dev.basalt.examples.weather;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.procedural.Noise;
import dev.basalt.transform.Transform;
import java.util.Arrays;

/** The land around the lake, whose surface is at a height of 0, with its pines and boulders. */
final class Valley {
    private static final int CELLS = 120;
    private static final float REACH = 900;

    private Valley() {}

    /** Smooth random values from 0 to 1, with detail at finer and finer scales. */
    static float rough(float x, float y, int octaves) {
        return 0.5f + 0.5f * Noise.perlin(1).fractal(octaves).at(0.7 * x + 0.31, 0.7 * y + 0.57);
    }

    static float height(float x, float z) {
        // Below 1 is the lake, whose near shore is at about z = 0.
        float shore = Maths.length(x / 46, (z + 62) / 62)
                * (1 + (rough(x / 22, z / 22, 3) - 0.5f) * Maths.smoothstep(4, 40, Maths.length(x, z)) * 0.5f);
        float bank = shore < 1 ? 9 * (shore * shore - 1) : 16 * (shore - 1) / shore;
        float ridge = 1 - Math.abs(2 * rough(x / 420 + 3.3f, z / 420, 4) - 1);
        float mountains = 150 * ridge * ridge * Maths.smoothstep(1.6f, 9, shore);
        float natural = bank + mountains + 0.25f * (rough(x / 2, z / 2, 2) - 0.5f);
        // The bank is dug away around the quay.
        return Math.min(natural, 0.3f + 1000 * Maths.smoothstep(9, 600, Maths.length(x, z - 3)) + mountains);
    }

    static void spawn(World world) {
        AssetManager assets = world.resource(AssetManager.class);
        Asset<Material> matt = assets.add(
                "weather/matt",
                Material.builder()
                        .roughness(0.9f)
                        .specular(new Material.Specular(0.2f, Color.WHITE))
                        .build());
        world.spawn(
                new Transform(),
                Mesh.of(
                        assets.add("weather/land", land()),
                        assets.addInstance("weather/soil", matt, soil -> soil.castsShadows(false))));

        Rng random = new Rng(7);
        Asset<MeshData> pine = assets.add("weather/pine", pine());
        for (int planted = 0; planted < 900; ) {
            float x = random.range(-130f, 130f), z = random.range(-230f, 30f), ground = height(x, z);
            if (ground < 0.5f || ground > 30 || Maths.length(x, z - 4) < 17) continue;
            float tall = random.range(6f, 13f);
            world.spawn(
                    Transform.at(x, ground - 0.3f, z)
                            .rotated(0, 1, 0, random.range(0, Maths.TAU))
                            .scaled(tall),
                    Mesh.of(pine, matt).tint(Color.srgb(0x24452a).lerp(Color.srgb(0x4a5c2a), random.nextFloat())));
            planted++;
        }

        Asset<Material> wet = assets.add(
                "weather/boulder",
                Material.builder()
                        .baseColor(Color.srgb(0x66625e))
                        .roughness(0.5f)
                        .build());
        Asset<MeshData> boulder = assets.add("weather/boulder-mesh", boulder(assets.load(Meshes.SPHERE)));
        for (int laid = 0; laid < 90; ) {
            float x = random.range(-24f, 24f), z = random.range(-14f, 3f), ground = height(x, z);
            if (ground < -0.8f || ground > 0.3f || (Math.abs(x) < 5.2f && z > -1.6f) || Math.abs(x - 2.4f) < 1.5f) {
                continue;
            }
            float size = random.range(0.4f, 1.5f);
            world.spawn(
                    Transform.at(x, ground + 0.15f * size, z)
                            .rotated(0.2f, 1, 0, random.range(0, Maths.TAU))
                            .scaled(1.3f * size, 0.8f * size, size),
                    Mesh.of(boulder, wet).tint(Color.WHITE.times(random.range(0.5f, 1))));
            laid++;
        }
        for (int i = 0; i < 11; i++) {
            float turn = i * Maths.TAU / 11;
            world.spawn(
                    Transform.at(
                                    Jetty.FIRE_X + 0.52f * Maths.cos(turn),
                                    Jetty.DECK + 0.06f,
                                    Jetty.FIRE_Z + 0.52f * Maths.sin(turn))
                            .rotated(0, 1, 0, 2.1f * i)
                            .scaled(0.33f, 0.24f, 0.28f),
                    Mesh.of(boulder, wet));
        }
    }

    /** A grid that is fine near the jetty and coarse in the mountains. */
    private static MeshData land() {
        int side = CELLS + 1;
        float[] positions = new float[3 * side * side];
        float[] colors = new float[4 * side * side];
        for (int i = 0; i < side * side; i++) {
            float x = spread(i % side), z = spread(i / side), y = height(x, z);
            float steep = Maths.length(height(x + 2, z) - y, height(x, z + 2) - y) / 2;
            Color color = Color.srgb(0x2c3d1c)
                    .lerp(Color.srgb(0x4d5526), rough(x / 9, z / 9, 3))
                    .lerp(Color.srgb(0x857657), 1 - Maths.smoothstep(0.1f, 0.5f, y))
                    .lerp(Color.srgb(0x54504e), Maths.smoothstep(0.4f, 0.8f, steep + y / 200))
                    .lerp(Color.WHITE.times(0.8f), Maths.smoothstep(75, 100, y - 25 * steep));
            positions[3 * i] = x;
            positions[3 * i + 1] = y;
            positions[3 * i + 2] = z;
            System.arraycopy(new float[] {color.r(), color.g(), color.b(), 1}, 0, colors, 4 * i, 4);
        }
        int[] corners = {0, side, 1, 1, side, side + 1};
        int[] indices = new int[6 * CELLS * CELLS];
        Arrays.setAll(indices, i -> i / 6 + i / 6 / CELLS + corners[i % 6]);
        return MeshData.builder(positions)
                .indices(indices)
                .colors(colors)
                .smoothNormals()
                .build();
    }

    private static float spread(int line) {
        float share = 2f * line / CELLS - 1;
        return REACH * share * (0.05f + 0.95f * share * share);
    }

    /** One metre high: tiers of drooping boughs around a trunk. */
    private static MeshData pine() {
        int tiers = 7, boughs = 8;
        float[] positions = new float[9 * tiers * boughs];
        int next = 0;
        for (int tier = 0; tier < tiers; tier++) {
            float share = tier / (float) tiers, foot = 0.08f + 0.88f * share;
            for (int bough = 0; bough < boughs; bough++) {
                positions[next + 1] = Math.min(1, foot + 0.3f - 0.08f * share);
                next += 3;
                for (int corner = bough + 1; corner >= bough; corner--) {
                    float turn = Maths.TAU * corner / boughs + tier;
                    float reach = 0.23f
                            * (1 - 0.92f * share)
                            * (corner % 2 == 0 ? 1 + 0.2f * Maths.sin(7 * (corner % boughs) + 3 * tier) : 0.55f);
                    positions[next++] = reach * Maths.cos(turn);
                    positions[next++] = foot - 0.25f * reach;
                    positions[next++] = reach * Maths.sin(turn);
                }
            }
        }
        return MeshData.builder(positions).build();
    }

    private static MeshData boulder(MeshData sphere) {
        float[] p = new float[3 * sphere.vertexCount()];
        sphere.positions().get(p);
        for (int i = 0; i < p.length; i += 3) {
            float swell =
                    0.65f + 0.7f * rough(2.2f * p[i] + 1.3f * p[i + 1] + 5, 2.2f * p[i + 2] - 1.1f * p[i + 1] + 5, 3);
            for (int axis = 0; axis < 3; axis++) p[i + axis] *= swell;
        }
        int[] indices = new int[sphere.indexCount()];
        sphere.indices().get(indices);
        return MeshData.builder(p).indices(indices).smoothNormals().build();
    }
}
