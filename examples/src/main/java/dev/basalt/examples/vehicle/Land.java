package dev.basalt.examples.vehicle;

import dev.basalt.app.App;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.World;
import dev.basalt.examples.outdoors.Daylight;
import dev.basalt.examples.outdoors.Props;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A height field with a closed road around its middle. A place on the road is named by its angle about the origin. */
final class Land implements Daylight.Ground {
    /** Where the lap starts: a stretch with the sun behind it. */
    static final float GATE = 2.5f;

    private static final int SAMPLES = 129;
    private static final float SPACING = 2, SIZE = (SAMPLES - 1) * SPACING, HALF_ROAD = 5;
    private static final Color GRASS = Color.srgb(0x5f9a45),
            DRY = Color.srgb(0x9db255),
            VERGE = Color.srgb(0xc2ab7c),
            ROCK = Color.srgb(0x8b8f93);

    private Land() {}

    static void build(App app, Props props) {
        World world = app.world();
        Land land = new Land();
        Daylight.install(world, 0.002f);
        float[] heights = new float[SAMPLES * SAMPLES];
        MeshData terrain = grid(SAMPLES, SAMPLES, 1, (column, row) -> {
            float x = column * SPACING - SIZE / 2, z = row * SPACING - SIZE / 2;
            heights[row * SAMPLES + column] = land.height(x, z);
            return new Vector3f(x, heights[row * SAMPLES + column], z);
        });
        Rng rng = new Rng(11);
        for (int i = 0; i < 420; i++) {
            float x = rng.range(-118f, 118f), z = rng.range(-118f, 118f), y = land.height(x, z);
            if (offRoad(x, z) > 12 && y < 17) {
                props.tree(x, y, z, rng.range(6f, 12f), Color.hsv(rng.range(0.28f, 0.42f), 0.62f, 0.42f));
            }
        }
        AssetManager assets = world.resource(AssetManager.class);
        Mesh mesh = Mesh.of(assets.add("vehicle/terrain", terrain), Daylight.paint(app, SIZE, 768, land));
        world.spawn(
                new Transform(),
                mesh,
                Collider.of(Shape.heightField(SAMPLES, SAMPLES, SPACING, heights))
                        .friction(0.4f));
        road(world, assets);
        obstacles(world, props, assets);
    }

    private static void road(World world, AssetManager assets) {
        MeshData ribbon = grid(
                5,
                361,
                90,
                (column, row) -> onRoad(row % 360 * Maths.TAU / 360, HALF_ROAD * (1 - column / 2f), 0.06f)
                        .position());
        TextureData paint = TextureData.of(256, 32, (x, y) -> {
            int rim = Math.min(x, 255 - x);
            if (rim < 12) return Color.srgb(y % 16 < 8 ? 0xd8402f : 0xf1eee6);
            return Color.srgb(rim > 125 && y < 14 ? 0xf1eee6 : 0x4b4f57);
        });
        Material asphalt = Material.of(assets.add("vehicle/paint", paint)).toBuilder()
                .roughness(1)
                .build();
        world.spawn(
                new Transform(),
                Mesh.of(assets.add("vehicle/road", ribbon), assets.add("vehicle/asphalt", asphalt)),
                Collider.of(Shape.mesh(ribbon)).friction(0.7f));
    }

    private static void obstacles(World world, Props props, AssetManager assets) {
        long gate = world.spawn(onRoad(GATE, 0, 0));
        for (int side = -1; side <= 1; side += 2) {
            world.spawn(
                    onRoad(GATE, 6.2f * side, 2.5f).scaled(0.5f, 7, 0.5f),
                    Props.painted(Meshes.CYLINDER, 0xf1eee6),
                    Collider.cylinder(0.25f, 7));
        }
        for (int i = 0; i < 40; i++) {
            int column = i / 2, row = i % 2;
            props.part(
                    gate,
                    Props.painted(Meshes.CUBE, (column + row) % 2 == 0 ? 0x20242b : 0xf1eee6),
                    Transform.at(0.6f * column - 5.7f, 4.9f + 0.6f * row, 0).scaled(0.6f, 0.6f, 0.1f));
        }
        MeshData wedge = props.tapered(3.4f, 1.2f, 7, 3.4f, 0.4f, -3.3f);
        world.spawn(
                onRoad(GATE + 0.75f, 3, 0.5f),
                Props.painted(assets.add("vehicle/ramp", wedge), 0xf7c03e),
                Collider.of(Shape.hull(wedge)));
        Shape cone = Props.cone(0.3f, 0.8f);
        for (int i = 0; i < 12; i++) {
            Transform at = onRoad(GATE + 0.08f + 0.04f * i, -3.2f, 0.48f).scaled(0.6f, 0.8f, 0.6f);
            props.prop(
                    at,
                    Props.painted(Meshes.CONE, 0xff7a1a),
                    Collider.of(cone),
                    Body.dynamic().mass(4).damping(0.1f, 1));
        }
        for (int row = 0; row < 4; row++) {
            for (int i = 0; i < 5 - row; i++) {
                Vector3fc at = onRoad(GATE + 1.5f, 1.25f * i + 0.62f * row - 2.5f, 0.1f + 1.02f * row)
                        .position();
                props.crate(at.x(), at.y(), at.z(), 1, 12);
            }
        }
    }

    /** Returns a place that faces along the road, some way right of its middle and above it. */
    static Transform onRoad(float angle, float right, float above) {
        Vector3f middle = middle(angle),
                along = middle(angle + 0.01f).sub(middle(angle - 0.01f)).normalize();
        float x = middle.x - right * along.z, z = middle.z + right * along.x, y = rolling(x, z) + above;
        return Transform.at(x, y, z).lookingAt(x + along.x, y, z + along.z);
    }

    private static Vector3f middle(float angle) {
        return new Vector3f(Maths.cos(angle), 0, Maths.sin(angle)).mul(roadRadius(angle));
    }

    private static float roadRadius(float angle) {
        return 66 + 11 * Maths.sin(2 * angle) + 7 * Maths.cos(3 * angle + 1);
    }

    /** Returns roughly how far a place is from the middle of the road. */
    static float offRoad(float x, float z) {
        return Math.abs(Maths.length(x, z) - roadRadius(Maths.atan2(z, x)));
    }

    private static float rolling(float x, float z) {
        return 2.2f * Maths.sin(x / 27) * Maths.cos(z / 23) + 1.2f * Maths.sin((x + z) / 37);
    }

    private static float bumps(float x, float z) {
        return 0.5f
                + 0.3f * Maths.sin(x / 9 + 2 * Maths.sin(z / 17)) * Maths.cos(z / 11)
                + 0.12f * Maths.sin(x / 4.3f + z / 5.9f)
                + 0.08f * Maths.cos(z / 3.1f - x / 6.7f);
    }

    float height(float x, float z) {
        float rim = Maths.smoothstep(92, 135, Maths.length(x, z));
        return rolling(x, z) + Maths.smoothstep(9, 32, offRoad(x, z)) * bumps(x, z) * (6 + 16 * rim) + 12 * rim;
    }

    @Override
    public Color color(float x, float z) {
        Color land = GRASS.lerp(DRY, Maths.smoothstep(0.3f, 0.9f, bumps(2.3f * z, 2.3f * x)))
                .lerp(ROCK, Maths.smoothstep(16, 24, height(x, z)));
        return VERGE.lerp(land, Maths.smoothstep(6, 7.5f, offRoad(x, z) + bumps(9 * x, 9 * z) - 0.5f));
    }

    private interface Lattice {
        Vector3fc at(int column, int row);
    }

    /** Returns a sheet split as a height field is, with a texture that repeats so many times along its rows. */
    private static MeshData grid(int columns, int rows, float repeats, Lattice lattice) {
        float[] positions = new float[3 * columns * rows], uvs = new float[2 * columns * rows];
        int[] indices = new int[6 * (columns - 1) * (rows - 1)];
        for (int i = 0, next = 0; i < columns * rows; i++) {
            int column = i % columns, row = i / columns;
            Vector3fc at = lattice.at(column, row);
            for (int axis = 0; axis < 3; axis++) positions[3 * i + axis] = at.get(axis);
            uvs[2 * i] = column / (columns - 1f);
            uvs[2 * i + 1] = repeats * row / (rows - 1f);
            if (column == columns - 1 || row == rows - 1) continue;
            for (int corner : new int[] {0, columns, columns + 1, 0, columns + 1, 1}) indices[next++] = i + corner;
        }
        return MeshData.builder(positions)
                .indices(indices)
                .uvs(uvs)
                .smoothNormals()
                .build();
    }
}
