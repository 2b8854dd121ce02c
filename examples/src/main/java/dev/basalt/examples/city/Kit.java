package dev.basalt.examples.city;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.joml.Vector4f;

/** The few meshes and materials that the whole city is made of. */
final class Kit {
    /** The height of a floor and the width of a window's bay, in metres. */
    static final float BAY = 3;

    /** The bays a side in a facade's texture, and the texels a side in each. */
    private static final int BAYS = 16;

    private static final int TEXELS = 16;
    private static final int ROAD_TEXELS = 1024;
    private static final int[] FLOORS = {4, 5, 6, 8, 10, 13, 17, 22, 28, 36, 46, 60};
    private static final Color ROOF = Color.srgb(0xa09c96);
    private static final Color DARK = Color.srgb(0x23262b);

    /** @param roof the width of its highest roof */
    record Tower(Asset<MeshData> mesh, float height, float roof) {}

    /** From the lowest to the tallest. */
    final List<Tower> towers = new ArrayList<>();

    /** Brick with small windows, concrete with bands, and glass. */
    final List<Asset<Material>> facades;

    final Mesh road;
    final Mesh pavement;
    final Mesh tree;
    final Mesh lamp;
    final Mesh car;
    final Mesh vent;
    final Mesh tank;

    private final AssetManager assets;
    private final Rng noise = new Rng(7);

    Kit(AssetManager assets) {
        this.assets = assets;
        for (int floors : FLOORS) towers.add(tower(floors));
        facades = List.of(facade("brick", 4, 4, 0.25f), facade("concrete", 1, 4, 0.45f), facade("glass", 1, 1, 0.9f));
        Asset<Material> matt =
                assets.add("matt", Material.builder().roughness(0.85f).build());
        Asset<Material> asphalt = assets.add(
                "asphalt",
                Material.builder()
                        .roughness(0.8f)
                        .castsShadows(false)
                        .texture(Material.Slot.BASE_COLOR, texture("streets", ROAD_TEXELS, Kit::street))
                        .build());
        road = Mesh.of(Meshes.PLANE, asphalt);
        pavement = mesh(
                "pavement", matt, new Shape().box(0, 0, 0, Block.SIDE, Block.KERB, Block.SIDE, Color.srgb(0x9b968e)));
        tree = mesh("tree", matt, tree());
        lamp = mesh(
                "lamp", matt, new Shape().box(0, 0, 0, 0.2f, 7, 0.2f, DARK).box(0, 7, 0.9f, 0.3f, 0.15f, 2.2f, DARK));
        car = mesh("car", assets.add("paint", Material.builder().roughness(0.3f).build()), car());
        vent = mesh("vent", matt, new Shape().box(0, 0, 0, 2, 1.2f, 1.5f, Color.srgb(0xb4b7ba)));
        Shape barrel = new Shape()
                .add(assets.load(Meshes.CYLINDER), p -> p.mul(2.6f).add(0, 1.3f, 0), p -> Color.srgb(0x7d5c44))
                .add(assets.load(Meshes.CONE), p -> p.mul(3, 1, 3).add(0, 3.1f, 0), p -> ROOF);
        tank = mesh("tank", matt, barrel);
    }

    private Mesh mesh(String name, Asset<Material> material, Shape shape) {
        return Mesh.of(assets.add(name, shape.build(false)), material);
    }

    private Asset<TextureData> texture(String name, int side, TextureData.Painter painter) {
        return assets.add(name, TextureData.of(side, side, painter));
    }

    /** The taller a tower, the more often it steps back. */
    private Tower tower(int floors) {
        Shape shape = new Shape();
        int tiers = floors < 12 ? 1 : floors < 30 ? 2 : 3;
        float width = 0;
        float base = 0;
        for (int tier = 1; tier <= tiers; tier++) {
            width = (7 - tier) * BAY;
            float top = BAY * Math.round(floors * (1 - 0.22f * (tiers - tier)));
            shape.walls(0, base, 0, width, top - base, width, Color.WHITE, BAYS * BAY);
            shape.walls(0, top, 0, width, 0.8f, width, Color.WHITE, 0).lid(0, top + 0.8f, 0, width, width, ROOF);
            base = top;
        }
        return new Tower(assets.add("tower of " + floors, shape.build(true)), base + 0.8f, width);
    }

    /** Windows have so many texels of wall beside them and above and below, and some are lit. */
    private Asset<Material> facade(String name, int pier, int spandrel, float mirror) {
        BiPredicate<Integer, Integer> glazed =
                (x, y) -> Math.abs(x % TEXELS - 7.5f) < 8 - pier && Math.abs(y % TEXELS - 7.5f) < 8 - spandrel;
        Color glass = Color.srgb(0x1c2733).lerp(Color.srgb(0x9db8cc), mirror * mirror);
        Color wall = Color.WHITE.times(1 - 0.6f * mirror * mirror);
        int side = BAYS * TEXELS;
        Asset<TextureData> colour = texture(
                name + " colour", side, (x, y) -> glazed.test(x, y) ? glass.times(0.8f + 0.4f * room(x, y, 0)) : wall);
        Asset<TextureData> finish = texture(
                name + " finish",
                side,
                (x, y) -> glazed.test(x, y) ? Color.srgb(0, 0.15f, mirror) : Color.srgb(0, 0.85f, 0));
        Asset<TextureData> glow = texture(
                name + " glow",
                side,
                (x, y) -> glazed.test(x, y) && room(x, y, 1) < 0.16f * (1.2f - mirror)
                        ? Color.srgb(0xffc27a).times(0.25f + 0.75f * room(x, y, 2))
                        : Color.BLACK);
        return assets.add(
                name,
                Material.builder()
                        .metallic(1)
                        .roughness(1)
                        .emissive(Color.WHITE)
                        .texture(Material.Slot.BASE_COLOR, colour)
                        .texture(Material.Slot.METALLIC_ROUGHNESS, finish)
                        .texture(Material.Slot.EMISSIVE, glow)
                        .build());
    }

    /** A number from 0 to 1 that is the same all over one window. */
    private float room(int x, int y, int purpose) {
        return noise.hashFloat(x / TEXELS, y / TEXELS, purpose);
    }

    /** One block with half of each street round it: a line down the middle, lanes, and crossings at the corners. */
    private static Color street(int x, int y) {
        float a = Math.abs((x + 0.5f) / ROAD_TEXELS - 0.5f) * Block.PITCH;
        float b = Math.abs((y + 0.5f) / ROAD_TEXELS - 0.5f) * Block.PITCH;
        float across = Block.PITCH / 2 - Math.max(a, b);
        float toCorner = Block.SIDE / 2 - Math.min(a, b);
        if (toCorner > 6 && across > 0.07f && across < 0.25f) return Color.srgb(0xd9b040);
        boolean lane = toCorner > 6 && Math.abs(across - 3.7f) < 0.1f && toCorner % 6 < 3;
        boolean crossing = toCorner > 1 && toCorner < 4.5f && (across + 0.3f) % 1.4f < 0.6f;
        return lane || crossing ? Color.srgb(0xd5d5d0) : Color.srgb(0x55555a);
    }

    private Shape tree() {
        Shape shape = new Shape().walls(0, 0, 0, 0.35f, 3.2f, 0.35f, Color.srgb(0x5a4636), 0);
        for (Vector4f puff : List.of(
                new Vector4f(0, 5, 0, 4), new Vector4f(1, 3.9f, 0.5f, 2.9f), new Vector4f(-0.9f, 4, -0.6f, 3))) {
            shape.add(
                    assets.load(Meshes.SPHERE),
                    p -> p.mul(puff.w
                                    * (1
                                            + 0.13f
                                                    * Maths.sin(11 * p.x + puff.x)
                                                    * Maths.sin(13 * p.y)
                                                    * Maths.sin(12 * p.z + 1)))
                            .add(puff.x, puff.y, puff.z),
                    p -> Color.WHITE.times(0.45f + 0.55f * Maths.smoothstep(2.5f, 6.5f, p.y)));
        }
        return shape;
    }

    /** It faces along X, and its tint is its paint. */
    private static Shape car() {
        return new Shape()
                .box(0, 0.3f, 0, 4.3f, 0.65f, 1.8f, Color.WHITE)
                .walls(-0.3f, 0.95f, 0, 2.3f, 0.5f, 1.6f, DARK, 0)
                .lid(-0.3f, 1.45f, 0, 2.3f, 1.6f, Color.WHITE)
                .walls(1.35f, 0, 0, 0.7f, 0.6f, 1.85f, Color.BLACK, 0)
                .walls(-1.35f, 0, 0, 0.7f, 0.6f, 1.85f, Color.BLACK, 0);
    }
}
