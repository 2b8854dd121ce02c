package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.graphics.AntiAliasing;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.graphics.Sky;
import dev.basalt.transform.Transform;
import dev.basalt.window.Window;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TemporalTest extends StudioTest {
    @BeforeEach
    void accumulate() {
        settings.antiAliasing(AntiAliasing.TAA);
        world.resource(PostProcessing.class).sharpness(0);
    }

    /** The frame as it is drawn, which a screenshot would let settle first. */
    @Override
    Picture shoot() {
        app.frame();
        backend().saveLastFrame(folder.resolve("frame.png"));
        return Picture.read(folder.resolve("frame.png"));
    }

    private Picture settle(int frames) {
        for (int i = 1; i < frames; i++) app.frame();
        return shoot();
    }

    /** Noise in every channel, so that clamping to the neighbours cannot hide a trail. Its greys hold no red cast. */
    private void busyBackground() {
        Random random = new Random(1);
        TextureData noise = TextureData.of(64, 64, (x, y) -> random.nextBoolean() ? Color.WHITE : Color.BLACK);
        quad(Material.unlit(Color.WHITE).toBuilder()
                .texture(Material.Slot.BASE_COLOR, TextureBinding.of(add(noise)).sampler(Sampler.PIXELATED))
                .build());
    }

    private static double difference(Picture a, Picture b, int left, int right) {
        double sum = 0;
        for (int y = 26; y < 38; y++) {
            for (int x = left; x < right; x++) {
                sum += Pixels.at(a, x, y).g() - Pixels.at(b, x, y).g();
            }
        }
        return Math.abs(sum) / (12 * (right - left));
    }

    @Test
    void aSlantedEdgeSettlesOnEachPixelsCoverageAlsoFromHalfTheSamples() {
        // Dim, so that the filter's compression of bright light is nearly linear.
        float light = 0.05f;
        environment.sky(Sky.solid(Color.BLACK));
        world.spawn(
                Transform.at(0, 0, 0).rotated(0, 0, 1, 0.2f),
                Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(Color.WHITE.times(light)));
        settings.antiAliasing(AntiAliasing.OFF);
        double jagged = coverageError(shoot(), light);
        settings.antiAliasing(AntiAliasing.TAA);
        assertThat(coverageError(settle(16), light)).isLessThan(0.4 * jagged);

        settings.renderScale(0.5f).antiAliasing(AntiAliasing.OFF);
        double stretched = coverageError(shoot(), light);
        settings.antiAliasing(AntiAliasing.TAA);
        assertThat(coverageError(settle(32), light))
                .isLessThan(0.35 * stretched)
                .isLessThan(0.6 * jagged);
    }

    /** The root of the summed squares of each pixel's error against the turned square's true coverage. */
    private static double coverageError(Picture picture, float light) {
        double squares = 0;
        for (int pixel = 0; pixel < SIZE * SIZE; pixel++) {
            int covered = 0;
            for (int i = 0; i < 64; i++) {
                double x = (pixel % SIZE + (i % 8 + 0.5) / 8) / 32 - 1;
                double y = 1 - ((pixel >> 6) + ((i >> 3) + 0.5) / 8) / 32;
                double along = x * Math.cos(0.2) + y * Math.sin(0.2);
                double across = y * Math.cos(0.2) - x * Math.sin(0.2);
                if (Math.abs(along) < 0.5 && Math.abs(across) < 0.5) covered++;
            }
            squares += Math.pow(Pixels.at(picture, pixel % SIZE, pixel / SIZE).g() / light - covered / 64.0, 2);
        }
        return Math.sqrt(squares);
    }

    @Test
    void aMovingObjectLeavesNoTrail() {
        busyBackground();
        Picture bare = settle(16);
        long box = world.spawn(placed(-0.7f, 0, 1, 0.5f, 0.5f, 1), Mesh.of(Meshes.QUAD, Materials.UNLIT));
        settle(8);
        Picture moving = bare;
        for (int step = 1; step <= 10; step++) {
            world.insert(box, placed(-0.7f + step * 0.125f, 0, 1, 0.5f, 0.5f, 1));
            moving = shoot();
        }
        // The box now begins at pixel 41.6, and covered those from 29.6 within the last three frames.
        assertThat(difference(moving, bare, 30, 40)).isLessThan(0.1);
        moving.shows(44, 32, Color.WHITE).shows(55, 32, Color.WHITE);
    }

    @Test
    void historyFollowsAMovingObjectsTexture() {
        environment.sky(Sky.solid(Color.BLACK));
        TextureData stripes = TextureData.of(16, 16, (x, y) -> Color.WHITE.times(x / 2 % 2 == 0 ? 0.2f : 0));
        long sheet = quad(Material.unlit(Color.WHITE).toBuilder()
                .texture(
                        Material.Slot.BASE_COLOR,
                        TextureBinding.of(add(stripes))
                                .sampler(Sampler.PIXELATED)
                                .tiled(4, 4))
                .build());
        Picture moving = settle(4);
        for (int step = 1; step <= 8; step++) {
            world.insert(sheet, placed(step / 32f, 0, 0, 2, 2, 2));
            moving = shoot();
        }
        // Stripes of two pixels that move by one a frame would blur to grey without their motion vectors.
        assertThat(Pixels.at(moving, 32, 32).g()).isGreaterThan(0.15f);
        assertThat(Pixels.at(moving, 34, 32).g()).isLessThan(0.04f);
    }

    @Test
    void aSeeThroughThingWithNoMotionVectorsLeavesNoTrail() {
        busyBackground();
        Picture bare = settle(16);
        Mesh veil = Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(Color.WHITE.alpha(0.8f));
        long box = world.spawn(placed(-0.3f, 0, 1, 0.5f, 0.5f, 1), veil);
        assertThat(difference(shoot(), bare, 17, 28)).as("it shows at once").isGreaterThan(0.3);
        settle(8);
        world.insert(box, placed(0.6f, 0, 1, 0.5f, 0.5f, 1));
        assertThat(difference(shoot(), bare, 17, 28)).isLessThan(0.1);
    }

    @Test
    void nothingOfTheLastFrameShowsAfterACutOrAResize() {
        busyBackground();
        Picture bare = settle(16);
        // At the background's depth and with no motion, so that only the cut can explain its going.
        long box = world.spawn(placed(0, 0, 0.001f, 1, 1, 1), Mesh.of(Meshes.QUAD, Materials.UNLIT));
        settle(24);
        world.despawn(box);
        assertThat(difference(shoot(), bare, 20, 44)).as("without a cut").isGreaterThan(0.15);

        for (Runnable cut : List.<Runnable>of(
                () -> world.spawn(
                        Transform.at(0, 0, CAMERA_Z), Camera.orthographic(2).priority(1)),
                () -> world.resource(PostProcessing.class).cut(),
                () -> world.resource(Window.class).size(SIZE, SIZE + 2))) {
            box = world.spawn(placed(0, 0, 0.001f, 1, 1, 1), Mesh.of(Meshes.QUAD, Materials.UNLIT));
            settle(16);
            world.despawn(box);
            cut.run();
            assertThat(difference(shoot(), bare, 20, 44)).isLessThan(0.1);
        }
    }

    @Test
    void aMoveOfTheOriginKeepsTheHistory() {
        busyBackground();
        Picture before = settle(32);
        world.moveOrigin(64, 0, 16);
        Picture after = shoot();
        world.resource(PostProcessing.class).cut();
        assertThat(change(before, after)).isLessThan(0.3 * change(after, shoot()));
    }

    private static double change(Picture from, Picture to) {
        return IntStream.range(0, SIZE * SIZE)
                .mapToDouble(i -> Math.abs(Pixels.at(from, i % SIZE, i / SIZE).g()
                        - Pixels.at(to, i % SIZE, i / SIZE).g()))
                .sum();
    }

    @Test
    void sharpeningSteepensAnEdgeWithoutAHalo() {
        environment.sky(Sky.solid(Color.WHITE.times(0.1f)));
        world.spawn(
                placed(1 + 0.8f / 32, 0, 0, 2, 2, 1),
                Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(Color.WHITE.times(0.4f)));
        float soft = Pixels.at(settle(24), 32, 32).g();
        world.resource(PostProcessing.class).sharpness(1);
        Picture sharp = shoot();
        assertThat(Pixels.at(sharp, 32, 32).g()).isLessThan(soft - 0.02f);
        for (int x = 28; x < 38; x++) assertThat(Pixels.at(sharp, x, 32).g()).isBetween(0.097f, 0.405f);
    }
}
