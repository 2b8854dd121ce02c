package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MaterialShader;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.ShaderSource;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.camera.Canvas;
import dev.basalt.camera.RenderTarget;
import dev.basalt.camera.Viewport;
import dev.basalt.ecs.Stage;
import dev.basalt.effects.Decal;
import dev.basalt.effects.ParticleEffects;
import dev.basalt.effects.Particles;
import dev.basalt.effects.Water;
import dev.basalt.graphics.AutoExposure;
import dev.basalt.graphics.ColorGrading;
import dev.basalt.graphics.CustomPass;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Picker;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.ReflectionProbe;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.ViewMode;
import dev.basalt.graphics.ViewStyle;
import dev.basalt.graphics.internal.shared.Overlay;
import dev.basalt.graphics.internal.shared.Quad;
import dev.basalt.graphics.internal.shared.Quads;
import dev.basalt.transform.Transform;
import dev.basalt.window.Window;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Once a window has drawn its first frame, no frame waits for a pipeline or a shader, whatever the game does. */
class BackgroundCompilingTest extends StudioTest {
    private int waitsWhileLoading;

    @BeforeEach
    void load() {
        world.spawn(placed(-0.5f, 0, 0, 0.5f, 0.5f, 1), Mesh.of(Meshes.QUAD, Materials.UNLIT));
        shoot();
        backend().paceLikeAWindow();
        waitsWhileLoading = backend().pipelines().waitedFor();
    }

    /** Makes a change that needs new pipelines, and draws frames until it shows. */
    private void change(String what, Runnable change) {
        change.run();
        app.frame();
        assertThat(backend().pipelines().noneMissed())
                .as("%s needs nothing new", what)
                .isFalse();
        awaitFrame(what, () -> backend().pipelines().noneMissed());
    }

    private void awaitFrame(String what, BooleanSupplier done) {
        for (int frame = 0; frame < 5000 && !done.getAsBoolean(); frame++) {
            assertThat(stats.drawn()).as("meshes drawn before %s", what).isPositive();
            LockSupport.parkNanos(20_000_000);
            app.frame();
        }
        assertThat(done.getAsBoolean()).as(what).isTrue();
        assertThat(backend().pipelines().waitedFor()).as("waits after %s", what).isEqualTo(waitsWhileLoading);
    }

    private Picture asThePlayerSawIt() {
        Path file = folder.resolve("seen.png");
        backend().saveLastFrame(file);
        return Picture.read(file);
    }

    @Test
    void lightOfEveryKindArrivesWithoutAWait() {
        change(
                "a preset",
                () -> settings.quality(Quality.LOW)
                        .set(Feature.LOCAL_SHADOWS, true)
                        .set(Feature.REFLECTION_PROBES, true));
        change("a lamp, fog and the atmosphere", () -> {
            world.spawn(Transform.at(0, 0, 1), PointLight.of(Color.WHITE, 0.5f).shadows(true));
            environment.fog(new Fog(Color.BLUE, 2, 0.25f)).sky(Sky.at(12));
        });
        change("a panorama and a probe", () -> {
            environment.fog(Fog.NONE).sky(Sky.panorama(add(TextureData.of(2, 1, (x, y) -> Color.GREEN))));
            world.spawn(Transform.at(0, 0, 0), ReflectionProbe.box(12, 12, 12));
        });
        awaitFrame("the probe's picture", backend().renderer()::lastFrameServesAsStill);
        asThePlayerSawIt().shows(60, 4, Color.GREEN).shows(16, 32, Color.WHITE);
    }

    @Test
    void effectsSpritesAndOverlaysArriveWithoutAWait() {
        settings.set(Feature.PARTICLES, true).set(Feature.DECALS, true).set(Feature.WATER, true);
        Quad sprite = new Quad();
        sprite.texture = add(TextureData.of(1, 1, (x, y) -> Color.RED));
        sprite.texelWidth = sprite.texelHeight = 1;
        sprite.acrossX = 1;
        sprite.downY = -1;
        change(
                "a sprite",
                () -> app.add(
                        Stage.CULLING,
                        "Sprite",
                        current -> current.resource(Quads.class).add(sprite)));
        change(
                "an overlay",
                () -> app.add(
                        Stage.UI,
                        "Bar",
                        current -> current.resource(Overlay.class)
                                .rectangle(0, 0, 8, 8, Overlay.PLAIN, 0, Overlay.PLAIN, 0, Overlay.pack(Color.BLUE))));
        change("a canvas", () -> world.resource(Canvas.class).size(SIZE / 2, SIZE / 2));
        asThePlayerSawIt().shows(48, 48, Color.RED).shows(4, 4, Color.BLUE);

        change("the effects", () -> {
            world.spawn(Particles.of(ParticleEffects.SPARKS));
            world.spawn(new Decal().tint(Color.RED));
            world.spawn(Transform.at(0, -9, 0), new Water());
        });
        assertThat(stats.frameGraph()).contains("place particles", "decals", "water");
    }

    @Test
    void theOldGraphFollowsTheWindowUntilTheNewOneIsReady() {
        PostProcessing post = world.resource(PostProcessing.class);
        world.resource(Window.class).size(2 * SIZE, SIZE);
        post.autoExposure(AutoExposure.EYE).grading(ColorGrading.NONE.saturation(0));
        app.frame();
        Picture meanwhile =
                asThePlayerSawIt().shows(2 * SIZE - 1, 0, BACKGROUND).shows(48, 32, Color.WHITE);
        assertThat(meanwhile.image().getWidth()).isEqualTo(2 * SIZE);
        awaitFrame("grading", () -> stats.frameGraph().contains("meter exposure"));

        Asset<ShaderSource> green = add(new ShaderSource("vec4 effect(vec2 uv) { return vec4(0, 1, 0, 1); }"));
        change("a pass", () -> post.add(CustomPass.effect("green", green).at(CustomPass.When.AFTER_TONE_MAPPING)));
        asThePlayerSawIt().showsInMiddle(Color.GREEN);
    }

    @Test
    void viewModesCamerasPickingAndOwnMaterialsArriveWithoutAWait() {
        change("a view mode", () -> settings.style(ViewStyle.of(ViewMode.SOLID).grid(true)));
        change("cameras", () -> {
            ViewStyle wires = ViewStyle.of(ViewMode.WIREFRAME);
            world.spawn(Transform.at(0, 0, 5), Camera.orthographic(2), new Viewport(0.5f, 0, 0.5f, 0.5f), wires);
            world.spawn(Transform.at(0, 0, 5), new RenderTarget(Asset.texture("feed"), 16, 16), wires);
        });
        awaitFrame("three views", () -> stats.drawn() == 3);

        Picker picker = world.resource(Picker.class);
        picker.request(16, 32);
        awaitFrame("a pick", picker::answered);

        MaterialShader own =
                MaterialShader.NONE.vertex(add(new ShaderSource("vec3 displace(Vertex v) { return vec3(0.1); }")));
        change("own code", () -> quad(Material.builder().unlit(true).shader(own).build()));
        awaitFrame("its pipelines", () -> stats.drawn() == 6);
    }

    @Test
    void aScreenshotWaitsForWhatTheWindowStillLacks() {
        world.resource(PostProcessing.class).grading(ColorGrading.NONE.tones(Color.BLACK, Color.BLACK, Color.BLACK));
        shoot().shows(16, 32, Color.BLACK);
    }
}
