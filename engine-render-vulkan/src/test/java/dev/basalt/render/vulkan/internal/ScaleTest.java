package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Snapshot;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Persistent instances, culling on the device, and levels of detail. */
class ScaleTest extends StudioTest {
    private void lookFrom(float x, float y, float z) {
        world.insert(camera, Transform.at(x, y, z).lookingAt(0, 0, -20), Camera.perspective());
    }

    private long box(float x, float y, float z, float width, float height, Color color) {
        return world.spawn(
                placed(x, y, z, width, height, 0.5f),
                Mesh.of(Meshes.CUBE, Materials.UNLIT).tint(color));
    }

    @Test
    void onlyChangedInstancesAreUploaded() {
        long last = 0;
        for (int i = 0; i < 5000; i++) last = box(i % 70, i / 70f, -1, 0.5f, 0.5f, Color.RED);
        shoot();
        assertThat(stats.instanceBytes()).isGreaterThan(5000 * 64);
        app.tick();
        shoot();
        assertThat(stats.instanceBytes()).isZero();

        world.insert(
                last,
                placed(-0.5f, -0.5f, 0, -0.5f, 0.5f, 1),
                Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(Color.GREEN));
        shoot().shows(16, 48, Color.GREEN).showsInMiddle(Color.RED);
        assertThat(stats.instanceBytes())
                .as("the page that it left and the one that it joined")
                .isBetween(1L, 2L * (64 * 64 + 32));
        world.despawn(last);
        shoot().shows(16, 48, BACKGROUND);
    }

    @Test
    void theDeviceDrawsExactlyWhatTouchesTheFrustum() {
        for (int i = 0; i < 41 * 41; i++) {
            box(i % 41 * 0.25f - 5, Math.floorDiv(i, 41) * 0.25f - 5, 0, 0.1f, 0.1f, Color.RED);
        }
        shoot();
        assertThat(List.of(stats.meshes(), stats.drawn(), stats.drawCalls())).containsExactly(41 * 41, 9 * 9, 1);
        assertThat(stats.triangles()).isEqualTo(9 * 9 * 12);
    }

    @Test
    void occlusionCullingChangesNoPixelWhileThingsMoveAndTheCameraJumps() {
        Random random = new Random(4);
        List<Long> movers = new ArrayList<>();
        for (int i = 0; i < 1500; i++) {
            Color color = new Color(random.nextFloat(), random.nextFloat(), random.nextFloat(), 1);
            long box = box(random.nextFloat(-9, 9), random.nextFloat(-9, 9), -12 - i / 50f, i % 2 - 0.5f, 0.5f, color);
            if (i % 5 == 0) movers.add(box);
        }
        box(-3.3f, 0, -4, 6, 12, Color.RED);
        movers.add(box(3.3f, 0, -5, 6, 12, Color.BLUE));

        List<List<Picture>> films = new ArrayList<>();
        List<List<Integer>> drawn = new ArrayList<>();
        Snapshot start = world.snapshot();
        for (boolean on : new boolean[] {false, true}) {
            world.restore(start);
            settings.set(Feature.OCCLUSION_CULLING, on).exposure(0.99f);
            films.add(new ArrayList<>());
            drawn.add(new ArrayList<>());
            for (int frame = 0; frame < 8; frame++) {
                lookFrom(frame < 5 ? frame * 0.1f : -14 + frame, 0, frame == 7 ? -9 : 3);
                for (long mover : movers) {
                    world.query(TransformMut.class).get(mover).translate(0.2f, 0, 0);
                }
                app.tick();
                films.get(on ? 1 : 0).add(shoot());
                drawn.get(on ? 1 : 0).add(stats.drawn());
            }
        }
        for (int frame = 0; frame < 8; frame++) {
            assertThat(films.get(1).get(frame).pixels())
                    .as("frame %d", frame)
                    .isEqualTo(films.get(0).get(frame).pixels());
        }
        // The first frame has no history to go by, and still culls.
        for (int frame = 0; frame < 4; frame++) {
            assertThat(drawn.get(1).get(frame)).isBetween(20, drawn.get(0).get(frame) * 2 / 3);
        }
    }

    @Test
    void whatAWallHidesIsNotDrawnAndShowsInTheFrameThatItGoes() {
        settings.set(Feature.OCCLUSION_CULLING, true);
        long wall = box(0, 0, 1, 4, 4, Color.RED);
        for (int i = 0; i < 300; i++) box(0, 0, -i, 0.05f, 0.05f, Color.GREEN);
        app.frame();
        for (int frame = 0; frame < 2; frame++) {
            shoot().showsInMiddle(Color.RED);
            assertThat(stats.drawn()).isOne();
        }
        world.despawn(wall);
        shoot().showsInMiddle(Color.GREEN);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDistantMeshHasFewerTrianglesAndTheSameOutline(boolean moving) {
        long ball = world.spawn(Transform.at(0, 0, -20), Mesh.of(Meshes.SPHERE, Materials.UNLIT));
        List<Long> triangles = new ArrayList<>();
        for (float distance : new float[] {1.2f, 4, 16}) {
            lookFrom(0, 0, distance - 20);
            if (moving) world.query(TransformMut.class).get(ball).positionX(distance / 1000);
            app.tick();
            settings.set(Feature.LEVELS_OF_DETAIL, false);
            int exact = shoot().count(Color.WHITE);
            assertThat(stats.triangles()).isEqualTo(assets.load(Meshes.SPHERE).triangleCount());
            settings.set(Feature.LEVELS_OF_DETAIL, true);
            double outline = 2 * Math.sqrt(Math.PI * exact);
            assertThat(shoot().count(Color.WHITE))
                    .as("within a pixel all round")
                    .isBetween((int) (exact - outline), exact);
            triangles.add(stats.triangles());
        }
        assertThat(triangles).isSortedAccordingTo(Comparator.reverseOrder()).doesNotHaveDuplicates();
        assertThat(triangles.get(2)).isLessThan(assets.load(Meshes.SPHERE).triangleCount() / 10);

        lookFrom(0, 0, 500);
        shoot();
        assertThat(stats.drawn()).as("a tenth of a pixel").isZero();
    }

    @Test
    void noPipelineIsCompiledWhenSomethingLoadedComesIntoView() {
        Asset<TextureData> paint = add(TextureData.of(2, 2, (x, y) -> Color.RED));
        world.spawn(Transform.at(0, 0, 50), Mesh.of(Meshes.CUBE, add(Material.of(paint))));
        world.spawn(Transform.at(0, 0, 50), Mesh.of(Meshes.SPHERE).tint(Color.BLUE.alpha(0.5f)));
        shoot();
        assertThat(stats.drawn()).isZero();
        int compiled = backend().pipelines().waitedFor();
        world.insert(camera, Transform.at(0, 0, 55));
        shoot();
        assertThat(stats.drawn()).isEqualTo(2);
        assertThat(backend().pipelines().waitedFor()).isEqualTo(compiled);
    }

    @Test
    void aWindowCompilesANewKindOfMaterialInTheBackground() throws InterruptedException {
        shoot();
        int compiled = backend().pipelines().waitedFor();
        backend().paceLikeAWindow();
        quad(Material.builder()
                .unlit(true)
                .alphaMode(Material.AlphaMode.MASK)
                .baseColor(Color.GREEN)
                .build());
        app.frame();
        assertThat(stats.drawn()).isZero();
        for (int frame = 0; frame < 6000 && stats.drawn() == 0; frame++) {
            Thread.sleep(10);
            app.frame();
        }
        assertThat(stats.drawn()).isOne();
        assertThat(backend().pipelines().waitedFor()).isEqualTo(compiled);
    }
}
