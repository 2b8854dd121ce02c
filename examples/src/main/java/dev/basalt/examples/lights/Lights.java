package dev.basalt.examples.lights;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.camera.OrbitControls;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.With;
import dev.basalt.ecs.World;
import dev.basalt.effects.Water;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.SpotLight;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.procedural.MeshBuilder;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** A thousand lanterns that stream through an island of basalt columns at night, under one searchlight with shadows. */
public final class Lights implements Game {
    public static final int COUNT = 1000;

    private static final float FIELD = 34;
    private static final List<Color> COLORS = Stream.of(0xff9a3c, 0xffb65c, 0xff7a30, 0x3cc8ff, 0x38f0c8, 0xff4f8b)
            .map(Color::srgb)
            .toList();

    /** Circles the middle, rising and falling. The speed is in radians a second. */
    @Component("lights.lantern")
    record Lantern(float radius, float angle, float speed, float height) {}

    @Component("lights.searchlight")
    record Searchlight() {}

    @Override
    public void setup(App app) {
        World world = app.world();
        Rng rng = world.resource(Rng.class);
        spawnColumns(world, rng);
        AssetManager assets = world.resource(AssetManager.class);
        Asset<Material> glow = assets.add(
                "lights/glow",
                Material.unlit(Color.WHITE.times(14)).toBuilder()
                        .castsShadows(false)
                        .build());
        for (int i = 0; i < COUNT; i++) {
            float radius = 1 + (FIELD - 2) * Maths.pow(rng.nextFloat(), 0.62f);
            float angle = rng.range(0, Maths.TAU);
            Color color = rng.pick(COLORS);
            world.spawn(
                    place(radius, angle, 0.5f).scaled(0.13f),
                    new Lantern(radius, angle, rng.range(0.6f, 1.6f) / (radius + 2), rng.range(0.35f, 0.9f)),
                    PointLight.of(color, 1.9f).range(2),
                    Mesh.of(Meshes.SPHERE, glow).tint(color));
        }
        world.spawn(
                Transform.at(0, 14, 0).lookingAt(-6, 0, 9),
                SpotLight.of(Color.srgb(0xdfeaff), 700)
                        .range(32)
                        .cone(0.14f, 0.19f)
                        .radius(0.1f)
                        .shadows(true),
                new Searchlight());

        world.spawn(
                Transform.at(0, -1.7f, 0).scaled(4000),
                new Water()
                        .color(Color.srgb(0x06141c), 1)
                        .waves(0.25f, 9)
                        .ripples(0.8f)
                        .foam(0));
        world.resource(Environment.class)
                .sky(Sky.at(18.15f).clouds(0.4f))
                .defaultSun(false)
                .fog(Fog.haze(0.004f).lying(0, 4));
        world.resource(GraphicsSettings.class).set(Feature.SUN_SHADOWS, false).exposure(1.5f);
        world.resource(PostProcessing.class).bloom(0.08f);
        world.spawn(
                Camera.perspective(Maths.radians(48)),
                OrbitControls.around(0, 1.5f, 0, 27).angles(1.25f, -0.2f).spin(0.04f));
        app.add(Stage.UPDATE, this);
    }

    @Each
    void drift(LanternMut lantern, TransformMut transform, Time time) {
        lantern.angle((lantern.angle() + lantern.speed() * time.dt()) % Maths.TAU);
        float x = lantern.radius() * Maths.cos(lantern.angle());
        float z = lantern.radius() * Maths.sin(lantern.angle());
        transform.position(x, ground(x, z) + 0.35f + lantern.height() * (1 + 0.4f * Maths.sin(9 * lantern.angle())), z);
    }

    @Each
    @With(Searchlight.class)
    void sweep(TransformMut transform, Time time) {
        float angle = 1.1f - 0.25f * (float) (time.seconds() % (4 * Maths.TAU));
        transform.lookAt(11 * Maths.cos(angle), 0, 11 * Maths.sin(angle));
    }

    private static Transform place(float radius, float angle, float height) {
        return Transform.at(radius * Maths.cos(angle), height, radius * Maths.sin(angle));
    }

    /** Rolling steps, with a peak in the middle. */
    private static float ground(float x, float z) {
        float peak = 6 * Maths.exp(-(x * x + z * z) / 12);
        return peak + 0.9f * Maths.sin(0.31f * x + 1) * Maths.cos(0.27f * z) + 0.4f * Maths.sin(0.5f * (x + z));
    }

    private static void spawnColumns(World world, Rng rng) {
        AssetManager assets = world.resource(AssetManager.class);
        Mesh column = Mesh.of(
                assets.add("lights/column", column()),
                assets.add(
                        "lights/basalt",
                        Material.builder()
                                .baseColor(Color.WHITE.times(0.3f))
                                .roughness(0.38f)
                                .build()));
        for (int row = -40; row <= 40; row++) {
            for (int i = -36; i <= 36; i++) {
                float x = 1.1f * (i + (row & 1) / 2f);
                float z = 0.953f * row;
                if (Maths.length(x, z) > FIELD + rng.range(0f, 3f)) continue;
                float top = ground(x, z) + rng.range(-0.2f, 0.2f) + (rng.chance(0.035f) ? rng.range(0.8f, 2.2f) : 0);
                world.spawn(Transform.at(x, top, z), column.tint(Color.WHITE.times(rng.range(0.7f, 1.1f))));
            }
        }
    }

    /** A prism of six sides with a chamfered top at the origin. */
    private static MeshData column() {
        float[][] rings = {{0.61f, -4}, {0.61f, -0.05f}, {0.56f, 0}};
        MeshBuilder column = new MeshBuilder();
        for (int side = 0; side < 6; side++) {
            for (int band = 0; band < 2; band++) {
                float[] low = rings[band], high = rings[band + 1];
                column.face(corner(low, side), corner(low, side + 1), corner(high, side + 1), corner(high, side));
            }
        }
        return column.face(IntStream.range(0, 6)
                        .mapToObj(side -> corner(rings[2], side))
                        .toArray(Vector3f[]::new))
                .face(IntStream.range(0, 6)
                        .mapToObj(side -> corner(rings[0], 6 - side))
                        .toArray(Vector3f[]::new))
                .build();
    }

    /** @param ring a radius and a height */
    private static Vector3f corner(float[] ring, int side) {
        float angle = Maths.TAU * (side % 6) / 6;
        return new Vector3f(ring[0] * Maths.sin(angle), ring[1], ring[0] * Maths.cos(angle));
    }

    public static void main(String[] args) {
        Engine.run(new Lights(), args);
    }
}
