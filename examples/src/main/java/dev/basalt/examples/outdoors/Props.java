package dev.basalt.examples.outdoors;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;

/** Spawns things whose mesh and collider agree, and the plain parts that dress them. */
public final class Props {
    public static final Color WOOD = Color.srgb(0xd9a05b);

    private final World world;
    private final AssetManager assets;
    private final Asset<Material> planks;

    public Props(World world) {
        this.world = world;
        assets = world.resource(AssetManager.class);
        planks = assets.add(
                "outdoors/crate", Material.of(assets.add("outdoors/planks", TextureData.of(64, 64, Props::plank))));
    }

    private static Color plank(int x, int y) {
        int rim = Math.min(Math.min(x, 63 - x), Math.min(y, 63 - y)), brace = Math.abs(x - y);
        if (rim < 7 || brace < 5) return WOOD.times(rim == 6 || (rim > 6 && brace == 4) ? 0.35f : 0.7f);
        return WOOD.times(y % 10 == 2 ? 0.55f : 1);
    }

    public static Mesh painted(Asset<MeshData> mesh, int rgb) {
        return Mesh.of(mesh).tint(Color.srgb(rgb));
    }

    /** Adds a mesh with no collider to an entity. */
    public long part(long parent, Mesh mesh, Transform place) {
        return world.spawn(new Parent(parent), mesh, place);
    }

    public long crate(float x, float bottom, float z, float size, float kilograms) {
        return prop(
                Transform.at(x, bottom + size / 2, z).scaled(size),
                Mesh.of(Meshes.CUBE, planks),
                Collider.box(size, size, size),
                Body.dynamic().mass(kilograms));
    }

    /** Spawns a dynamic body that does not block the camera. */
    public long prop(Transform place, Mesh mesh, Collider collider, Body body) {
        return world.spawn(place, mesh, collider.layers(ChaseCamera.PROPS), body);
    }

    public void tree(float x, float ground, float z, float height, Color leaves) {
        float trunk = 0.09f * height;
        world.spawn(
                Transform.at(x, ground + 0.12f * height, z).scaled(trunk, 0.4f * height, trunk),
                painted(Meshes.CYLINDER, 0x6d4a30),
                Collider.cylinder(trunk / 2, 0.4f * height));
        for (int tier = 0; tier < 3; tier++) {
            float width = height * (0.56f - 0.13f * tier), tall = height * (0.42f - 0.05f * tier);
            world.spawn(
                    Transform.at(x, ground + height * (0.45f + 0.2f * tier), z).scaled(width, tall, width),
                    Mesh.of(Meshes.CONE).tint(leaves.times(1 + 0.25f * tier)),
                    Collider.of(cone(width / 2, tall)));
        }
    }

    /** Returns the hull of an upright cone around its middle. */
    public static Shape cone(float radius, float height) {
        float[] points = new float[3 * 11];
        points[1] = height / 2;
        for (int i = 1; i < 11; i++) {
            points[3 * i] = radius * Maths.cos(i * Maths.TAU / 10);
            points[3 * i + 1] = -height / 2;
            points[3 * i + 2] = radius * Maths.sin(i * Maths.TAU / 10);
        }
        return Shape.hull(points);
    }

    /** Returns a box whose top is narrower and shorter, and shifted along Z. */
    public MeshData tapered(float width, float height, float depth, float topWidth, float topDepth, float topShift) {
        MeshData cube = assets.load(Meshes.CUBE);
        float[] p = new float[3 * cube.vertexCount()];
        cube.positions().get(p);
        for (int i = 0; i < p.length; i += 3) {
            boolean top = p[i + 1] > 0;
            p[i] *= top ? topWidth : width;
            p[i + 1] *= height;
            p[i + 2] = top ? p[i + 2] * topDepth + topShift : p[i + 2] * depth;
        }
        int[] indices = new int[cube.indexCount()];
        cube.indices().get(indices);
        return MeshData.builder(p).indices(indices).build();
    }
}
