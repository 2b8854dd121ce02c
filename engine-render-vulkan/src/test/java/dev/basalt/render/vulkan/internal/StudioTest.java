package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Ambient;
import dev.basalt.graphics.AntiAliasing;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.RenderStats;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.render.vulkan.internal.device.ValidationLog;
import dev.basalt.transform.Transform;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * An offscreen app under validation, with every default look switched off. Its orthographic camera sees x and y from -1
 * to 1. Each test also checks that it caused no validation message and leaked nothing.
 */
abstract class StudioTest {
    static final int SIZE = 64;
    static final float CAMERA_Z = 5;
    static final Color BACKGROUND = Color.srgb(0x102030);

    @TempDir
    Path folder;

    App app;
    World world;
    AssetManager assets;
    Environment environment;
    GraphicsSettings settings;
    RenderStats stats;
    long camera;
    private int added;

    @BeforeAll
    static void needsVulkan() {
        Needs.vulkan();
    }

    @BeforeEach
    void open() {
        app = App.start(
                unused -> {},
                LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN).size(SIZE, SIZE).validate(true));
        world = app.world();
        assets = world.resource(AssetManager.class);
        stats = world.resource(RenderStats.class);
        environment = world.resource(Environment.class)
                .sky(Sky.solid(BACKGROUND))
                .ambient(Ambient.NONE)
                .defaultSun(false);
        settings = world.resource(GraphicsSettings.class)
                .quality(Quality.MINIMAL)
                .toneMapping(ToneMapping.NONE)
                .antiAliasing(AntiAliasing.OFF);
        camera = world.spawn(Transform.at(0, 0, CAMERA_Z), Camera.orthographic(2));
    }

    @AfterEach
    void closeCleanly() {
        ValidationLog log = backend().validation();
        app.close();
        assertThat(log.count()).as("validation messages").isZero();
    }

    Backend backend() {
        return world.resource(Backend.class);
    }

    Picture shoot() {
        app.frame();
        Path file = folder.resolve("shot.png");
        backend().saveScreenshot(file);
        return Picture.read(file);
    }

    <T> Asset<T> add(T data) {
        return assets.add("asset" + added++, data);
    }

    /** A quad that fills the picture. */
    long quad(Material material) {
        return world.spawn(placed(0, 0, 0, 2, 2, 2), Mesh.of(Meshes.QUAD, add(material)));
    }

    void unlitQuad(float z, Color tint) {
        world.spawn(
                placed(0, 0, z, 2, 2, 2), Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(tint));
    }

    static Transform placed(float x, float y, float z, float scaleX, float scaleY, float scaleZ) {
        return Transform.at(x, y, z).scaled(scaleX, scaleY, scaleZ);
    }
}
