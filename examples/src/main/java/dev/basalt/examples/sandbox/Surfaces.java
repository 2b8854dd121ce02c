package dev.basalt.examples.sandbox;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Jobs;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.procedural.Noise;
import java.nio.ByteBuffer;
import org.joml.Vector3f;

/** Paints the textures of stone, wood, cloth and leaves. */
public final class Surfaces {
    /** One point of a surface. The height runs from 0 to 1. */
    private record Texel(Color color, float height, float roughness) {}

    private interface Pattern {
        Texel at(float u, float v);
    }

    private final AssetManager assets;
    private final Jobs jobs;
    private final Rng chance = new Rng(1);
    private final Noise figure = Noise.tiling(14, 3, 5, 1);
    private final Noise ripple = Noise.tiling(15, 7, 23, 1);
    private final Noise fibres = Noise.tiling(16, 10, 220, 1);
    /** With no renderer, nobody sees the textures. */
    private final boolean seen;

    public Surfaces(App app) {
        assets = app.world().resource(AssetManager.class);
        jobs = app.world().resource(Jobs.class);
        seen = app.options().mode() != LaunchOptions.Mode.HEADLESS;
    }

    public Material.Builder paving() {
        Noise wobbles = Noise.tiling(1, 24, 24, 2), clefts = Noise.tiling(2, 10, 10, 5);
        Noise grits = Noise.tiling(3, 300, 300, 1), moss = Noise.tiling(4, 6, 6, 1);
        return paint("paving", 768, 0.008f, (u, v) -> {
            float wobble = 0.0023f * wobbles.at(u, v);
            int row = Math.floorMod((int) Math.floor((v + wobble) * 7), 7);
            int slabs = 4 + row * 5 % 3;
            float along = (u - wobble + chance.hashFloat(row, 1, 0)) * slabs;
            int slab = (int) Math.floor(along) % slabs;
            float edge = Math.min(fromEdge(along) / slabs, fromEdge((v + wobble) * 7) / 7);
            float stone = Maths.smoothstep(0.0012f, 0.005f, edge);
            float shift = chance.hashFloat(slab, row + 9, 0);
            float cleft = share(clefts, u + shift, v + 3 * shift);
            float grit = share(grits, u, v);
            Color color = Color.linear(0.36f, 0.35f, 0.335f)
                    .lerp(Color.linear(0.54f, 0.46f, 0.35f), chance.hashFloat(slab, row + 30, 0))
                    .times((0.75f + 0.35f * shift) * (0.55f + 0.75f * cleft + 0.16f * grit));
            Color joint = Color.linear(0.06f, 0.05f, 0.04f).lerp(Color.linear(0.06f, 0.10f, 0.025f), share(moss, u, v));
            float height = stone * (0.25f + 0.2f * shift + 0.5f * cleft + 0.025f * grit);
            return new Texel(joint.lerp(color, stone), height, 0.95f - 0.4f * stone * cleft);
        });
    }

    public Material.Builder limestone() {
        Noise stains = Noise.tiling(5, 5, 5, 6), holes = Noise.tiling(6, 40, 40, 3), strata = Noise.tiling(7, 3, 36, 1);
        return paint("limestone", 512, 0.012f, (u, v) -> {
            float weather = share(stains, u, v);
            float pits = Maths.smoothstep(0.66f, 0.78f, share(holes, u, v));
            float beds = share(strata, u, v + 0.05f * weather);
            Color color = Color.linear(0.40f, 0.34f, 0.27f)
                    .lerp(
                            Color.linear(0.66f, 0.58f, 0.46f),
                            Maths.smoothstep(0.25f, 0.65f, 0.8f * weather + 0.2f * beds));
            return new Texel(color.times(1 - 0.35f * pits), weather - 0.1f * pits + 0.05f * beds, 0.88f);
        });
    }

    Material.Builder granite() {
        Noise relief = Noise.tiling(8, 8, 8, 6),
                veins = Noise.tiling(9, 4, 4, 5),
                flecks = Noise.tiling(10, 100, 100, 2);
        return paint("granite", 512, 0.012f, (u, v) -> {
            float lumps = share(relief, u, v);
            float vein = 1 - Maths.smoothstep(0, 0.04f, Math.abs(veins.at(u, v)));
            float fleck = Maths.smoothstep(-0.4f, 0.65f, flecks.at(u, v));
            Color color = Color.linear(0.13f, 0.14f, 0.15f).lerp(Color.linear(0.36f, 0.35f, 0.34f), fleck);
            return new Texel(color.lerp(Color.linear(0.6f, 0.57f, 0.52f), 0.7f * vein), lumps + 0.03f * fleck, 0.85f);
        });
    }

    Material.Builder wood() {
        return paint("wood", 512, 0.002f, (u, v) -> grain(u, v, 0));
    }

    /** Boards within a frame and a brace. */
    public Material.Builder crate() {
        return paint("crate", 256, 0.03f, (u, v) -> {
            float rim = Math.min(fromEdge(u), fromEdge(v));
            float inFrame = Math.max(0.13f - rim, 0.075f - Math.abs(u - v));
            boolean upright = inFrame > 0 && fromEdge(u) < 0.13f;
            Texel wood = upright
                    ? grain(v, u, 1)
                    : inFrame > 0 && rim > 0.13f ? grain(u + v, u - v, 2) : grain(u, v, (int) (5 * v));
            float gap = inFrame > 0
                    ? 1
                    : Maths.smoothstep(0, 0.06f, fromEdge(5 * v))
                            * (0.45f + 0.55f * Maths.smoothstep(0, 0.04f, -inFrame));
            float height = 0.6f * Maths.smoothstep(-0.01f, 0.01f, inFrame) + 0.2f * gap + 0.04f * wood.height;
            return new Texel(
                    wood.color.lerp(Color.linear(0.5f, 0.34f, 0.18f), 0.4f).times(0.25f + 0.75f * gap), height, 0.75f);
        });
    }

    /** White velvet, a little crushed. */
    public Material.Builder cloth() {
        Noise creases = Noise.tiling(11, 6, 6, 4).warped(Noise.tiling(12, 6, 6, 1), 0.05);
        return paint("cloth", 256, 0.02f, (u, v) -> {
            float crush = share(creases, u, v);
            float weave = Maths.sin(64 * Maths.TAU * u) * Maths.sin(64 * Maths.TAU * v);
            return new Texel(Color.WHITE.times(0.7f + 0.3f * crush), crush + 0.015f * weave, 1);
        });
    }

    /** A spray of pale maple leaves, for a tint to colour. */
    public Asset<TextureData> leaves() {
        int size = seen ? 256 : 1;
        return assets.add("sandbox/leaves", TextureData.of(size, size, (x, y) -> {
            Color color = Color.WHITE.times(0.75f).alpha(0);
            for (int leaf = 0; leaf < 7; leaf++) {
                float bearing = leaf * Maths.TAU / 6 + 0.5f * chance.hashFloat(leaf, 1, 0);
                float out = leaf == 6 ? 0 : 0.29f;
                float dx = (x + 0.5f) / size - 0.5f - out * Maths.cos(bearing);
                float dy = (y + 0.5f) / size - 0.5f - out * Maths.sin(bearing);
                if (Maths.length(dx, dy) > 0.2f) continue;
                float angle = Maths.wrapAngle(Maths.atan2(dy, dx) - bearing);
                float offRib = Math.abs(Maths.sin(3.5f * angle));
                float reach = 0.2f * (1 - 0.42f * offRib) * (0.62f + 0.38f * Maths.cos(angle));
                if (Maths.length(dx, dy) > reach) continue;
                color = Color.WHITE.times((0.55f + 0.45f * chance.hashFloat(leaf, 2, 0)) * (0.8f + 0.2f * offRib));
            }
            return color;
        }));
    }

    /** Where the ground is low, in red. */
    Asset<TextureData> hollows() {
        Noise ground = Noise.tiling(13, 6, 6, 5);
        int size = seen ? 256 : 1;
        byte[] texels = new byte[4 * size * size];
        for (int i = 0; i < size * size; i++) {
            int row = i / size;
            texels[4 * i] = unit(share(ground, (float) (i % size) / size, (float) row / size));
        }
        return assets.add("sandbox/hollows", TextureData.rgba8(size, size, texels));
    }

    private Texel grain(float u, float v, int board) {
        float rings = 14 * v + 2.6f * share(figure, u + 0.3f * board, v) + 0.5f * share(ripple, u, v);
        float late = Maths.pow(rings - (float) Math.floor(rings), 2.5f);
        float fibre = share(fibres, u, v);
        Color color = Color.linear(0.42f, 0.20f, 0.075f)
                .lerp(Color.linear(0.13f, 0.045f, 0.016f), 0.7f * late + 0.3f * fibre);
        return new Texel(color.times(0.85f + 0.3f * chance.hashFloat(board, 4, 0)), fibre, 0.38f + 0.2f * fibre);
    }

    /** A noise's value from 0 to 1. */
    private static float share(Noise noise, float u, float v) {
        return 0.5f + 0.5f * noise.at(u, v);
    }

    private static float fromEdge(float place) {
        return Math.abs(place - Math.round(place));
    }

    /** @param relief the height of 1, as a share of the texture's width */
    private Material.Builder paint(String name, int detail, float relief, Pattern pattern) {
        int size = seen ? detail : 1;
        float[] heights = new float[size * size];
        byte[] colors = new byte[4 * size * size];
        byte[] roughness = new byte[colors.length];
        byte[] normals = new byte[colors.length];
        jobs.forEach(size, y -> {
            for (int x = 0, i = y * size; x < size; x++, i++) {
                Texel texel = pattern.at((x + 0.5f) / size, (y + 0.5f) / size);
                heights[i] = texel.height;
                ByteBuffer.wrap(colors).putInt(4 * i, texel.color.toSrgb() << 8 | (unit(texel.height) & 0xff));
                roughness[4 * i + 1] = unit(texel.roughness);
            }
        });
        Vector3f normal = new Vector3f();
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                float right = heights[y * size + (x + 1) % size] - heights[y * size + (x + size - 1) % size];
                float down = heights[(y + 1) % size * size + x] - heights[(y + size - 1) % size * size + x];
                normal.set(-right, down, 2 / (relief * size)).normalize();
                for (int axis = 0; axis < 3; axis++) {
                    normals[4 * (y * size + x) + axis] = unit(0.5f + 0.5f * normal.get(axis));
                }
            }
        }
        return Material.builder()
                .name(name)
                .roughness(1)
                .texture(Material.Slot.BASE_COLOR, add(name + " colour", size, colors))
                .texture(Material.Slot.METALLIC_ROUGHNESS, add(name + " roughness", size, roughness))
                .texture(Material.Slot.NORMAL, add(name + " normals", size, normals));
    }

    private Asset<TextureData> add(String name, int size, byte[] texels) {
        return assets.add("sandbox/" + name, TextureData.rgba8(size, size, texels));
    }

    private static byte unit(float value) {
        return (byte) Math.round(255 * Maths.clamp(value, 0, 1));
    }
}
