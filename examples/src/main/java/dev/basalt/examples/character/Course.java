package dev.basalt.examples.character;

import dev.basalt.app.App;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.examples.outdoors.Daylight;
import dev.basalt.examples.outdoors.Props;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyMut;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Joint;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformView;
import java.nio.FloatBuffer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The level: a walled yard with one station for each thing that a character can do. */
final class Course {
    private static final float YARD = 44;
    private static final int STONE = 0xe6d8bf,
            WALKABLE = 0x6fb3d9,
            STEEP = 0xe0574f,
            MOVING = 0xf7c03e,
            ONE_WAY = 0x58c98b;

    /** A platform that swings to either side of a place. */
    @Component("character.shuttle")
    record Shuttle(Vector3fc middle, Vector3fc swing, float seconds) {}

    static final class Ferry {
        @Each
        void move(
                ShuttleView shuttle,
                TransformView place,
                BodyMut body,
                Time time,
                @Scratch Vector3f goal,
                @Scratch Vector3f other) {
            float phase = (float) (time.seconds() / shuttle.seconds() % 1);
            // Clipping the wave makes it wait at each end.
            float out = 2 * Maths.smoothstep(-0.9f, 0.9f, Maths.sin(Maths.TAU * phase)) - 1;
            shuttle.getSwing(goal).mul(out).add(shuttle.getMiddle(other));
            body.velocity(goal.sub(place.getPosition(other)).div(time.dt()));
        }
    }

    private final App app;
    private final World world;
    private final Props props;
    private final AssetManager assets;
    private final Asset<Material> tiles;

    Course(App app, Props props) {
        this.app = app;
        this.props = props;
        world = app.world();
        assets = world.resource(AssetManager.class);
        TextureData tile = TextureData.of(
                64,
                64,
                (x, y) -> Color.WHITE.times(
                        x % 32 == 0 || y % 32 == 0 ? 0.62f : (x / 32 + y / 32) % 2 == 0 ? 0.92f : 0.82f));
        tiles = assets.add("character/tiles", Material.of(assets.add("character/tile", tile)));
    }

    void build() {
        Daylight.install(world, 0.002f);
        world.spawn(new Transform(), Collider.plane());
        buildings();
        surroundings();
        world.spawn(new Transform().scaled(YARD), Mesh.of(Meshes.PLANE, Daylight.paint(app, YARD, 704, new Paving())));
        platforms();
        toys();
        float[] coins = {
            0, 2.9f, -9, -10, 2.9f, -9, 14, 2.9f, -9, -3, 7.1f, -13, 9, 1.2f, 3, -15, 5.9f, -15, 0, 1, 2.5f, -9, 1, 8
        };
        for (int i = 0; i < coins.length; i += 3) {
            long coin = world.spawn(
                    Transform.at(coins[i], coins[i + 1], coins[i + 2]),
                    Collider.sphere(0.4f).trigger(true),
                    new Playground.Coin());
            props.part(
                    coin,
                    Props.painted(Meshes.CYLINDER, 0xffc814),
                    new Transform().rotated(1, 0, 0, Maths.HALF_PI).scaled(0.65f, 0.1f, 0.65f));
        }
    }

    private void buildings() {
        block(-4.5f, 2, -11, 17, 2, 10, STONE);
        block(14, 2, -10, 5, 2, 6, STONE);
        block(-15.5f, 5, -15, 5, 5, 6, STONE);
        for (int step = 1; step < 8; step++) {
            block(
                    0,
                    0.25f * step,
                    -6 + (8 - step) * 0.5f - 0.25f,
                    4,
                    0.25f * step,
                    0.5f,
                    step % 2 == 0 ? STONE : 0xd6c4a4);
        }
        ramp(-4.5f, 20, WALKABLE);
        ramp(-8, 40, WALKABLE);
        ramp(-11.5f, 55, STEEP);
    }

    private void surroundings() {
        for (int side = -1; side <= 1; side += 2) {
            block(0, 1, side * YARD / 2, YARD + 1, 1, 1, 0xc9b596);
            block(side * YARD / 2, 1, 0, 1, 1, YARD - 1, 0xc9b596);
        }
        world.spawn(Transform.at(0, -0.05f, 0).scaled(900), Props.painted(Meshes.PLANE, 0x74a653));
        Rng rng = new Rng(7);
        for (int i = 0; i < 70; i++) {
            float angle = i * Maths.TAU / 70,
                    x = Maths.cos(angle),
                    z = Maths.sin(angle),
                    far = rng.range(25f, 42f) / Math.max(Math.abs(x), Math.abs(z));
            props.tree(far * x, 0, far * z, rng.range(6f, 11f), Color.hsv(rng.range(0.3f, 0.42f), 0.6f, 0.45f));
        }
    }

    private void platforms() {
        app.add(Stage.UPDATE, new Ferry());
        world.insert(
                block(7.75f, 2, -9, 3, 0.3f, 3, MOVING),
                Body.kinematic(),
                new Shuttle(new Vector3f(7.75f, 1.85f, -9), new Vector3f(2.2f, 0, 0), 7));
        world.insert(
                block(-15.5f, 2.65f, -10.4f, 3, 0.3f, 3, MOVING),
                Body.kinematic(),
                new Shuttle(new Vector3f(-15.5f, 2.5f, -10.4f), new Vector3f(0, 2.35f, 0), 9));
        for (int level = 1; level <= 3; level++) {
            long shelf = block(-3, 2 + 1.4f * level, -13, 4.5f - 0.5f * level, 0.15f, 3, ONE_WAY);
            world.insert(shelf, world.get(shelf, Collider.class).oneWay(true));
        }
        long table = world.spawn(
                Transform.at(7.5f, 0.15f, 1.5f),
                Collider.cylinder(3, 0.3f),
                Body.kinematic().angularVelocity(0, 0.7f, 0));
        props.part(table, Props.painted(Meshes.CYLINDER, MOVING), new Transform().scaled(6, 0.3f, 6));
        for (int i = 0; i < 3; i++) {
            props.part(
                    table,
                    Props.painted(Meshes.CUBE, 0xf6f3ea),
                    Transform.at(0, 0.002f * (i + 1), 0)
                            .rotated(0, 1, 0, i * Maths.PI / 3)
                            .scaled(5.8f, 0.3f, 0.35f));
        }
    }

    private void toys() {
        for (int row = 0; row < 3; row++) {
            for (int i = 0; i < 3 - row; i++) props.crate(-7 + 1.1f * i + 0.55f * row, row, 4, 1, 20);
        }
        for (int i = 0; i < 3; i++) {
            props.prop(
                    Transform.at(3 + 1.3f * i, 0.5f, 6.5f - 0.9f * (i % 2)),
                    Mesh.of(Meshes.SPHERE).tint(Color.hsv(0.58f + 0.2f * i, 0.65f, 0.95f)),
                    Collider.sphere(0.5f).restitution(0.6f),
                    Body.dynamic().mass(4).damping(0.3f, 0.8f));
        }
        world.spawn(
                Transform.at(-13, 0.3f, 6).rotated(0, 0, 1, Maths.HALF_PI).scaled(0.6f, 1.6f, 0.6f),
                Props.painted(Meshes.CYLINDER, 0x5d6675),
                Collider.cylinder(0.27f, 1.6f));
        long plank = block(-13, 0.74f, 6, 1.4f, 0.14f, 7, 0xd9a05b);
        world.insert(plank, Body.dynamic().mass(60).angularVelocity(0.3f, 0, 0));
        world.spawn(Joint.hinge(Entities.NONE, plank, new Vector3f(-13, 0.6f, 6), new Vector3f(1, 0, 0)));
    }

    /** Spawns a box by the middle of its top. */
    private long block(float x, float top, float z, float width, float height, float depth, int rgb) {
        return world.spawn(
                Transform.at(x, top - height / 2, z),
                tiled(props.tapered(width, height, depth, width, depth, 0), rgb),
                Collider.box(width, height, depth));
    }

    /** Spawns a wedge that rises to the terrace, with a collider made from its mesh. */
    private void ramp(float x, float degrees, int rgb) {
        float run = 2 / Maths.tan(Maths.radians(degrees));
        MeshData wedge = props.tapered(3, 2, run + 0.01f, 3, 0.01f, -run / 2);
        world.spawn(Transform.at(x, 1, -6 + run / 2), tiled(wedge, rgb), Collider.of(Shape.hull(wedge)));
    }

    /** Lays tiles of a metre on a mesh, whatever its size. */
    private Mesh tiled(MeshData mesh, int rgb) {
        FloatBuffer p = mesh.positions(), n = mesh.normals();
        Bounds box = mesh.bounds();
        float[] uvs = new float[2 * mesh.vertexCount()];
        for (int i = 0; i < mesh.vertexCount(); i++) {
            uvs[2 * i] =
                    (Math.abs(n.get(3 * i)) > 0.9f ? p.get(3 * i + 2) - box.minZ() : p.get(3 * i) - box.minX()) / 2;
            uvs[2 * i + 1] =
                    (Math.abs(n.get(3 * i + 1)) > 0.7f ? p.get(3 * i + 2) - box.minZ() : p.get(3 * i + 1) - box.minY())
                            / 2;
        }
        return Mesh.of(
                        assets.add(
                                "character/block-" + world.entityCount(),
                                mesh.toBuilder().uvs(uvs).build()),
                        tiles)
                .tint(Color.srgb(rgb));
    }

    private static final class Paving implements Daylight.Ground {

        @Override
        public Color color(float x, float z) {
            boolean light = (((int) Math.floor(x / 2) + (int) Math.floor(z / 2)) & 1) == 0;
            return Color.srgb(light ? 0xb4bcc2 : 0xa4adb6);
        }
    }
}
