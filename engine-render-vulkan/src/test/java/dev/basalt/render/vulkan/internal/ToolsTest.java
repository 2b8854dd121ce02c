package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.camera.ActiveCameras;
import dev.basalt.camera.Camera;
import dev.basalt.camera.RenderTarget;
import dev.basalt.camera.Viewport;
import dev.basalt.ecs.Entities;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Picker;
import dev.basalt.graphics.ViewMode;
import dev.basalt.graphics.ViewStyle;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

/** Several cameras, view modes, the grid and picking. */
class ToolsTest extends StudioTest {
    private long tile(float x, float z, float size, Color color) {
        return world.spawn(
                placed(x, 0, z, size, size, 1),
                Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(color));
    }

    private long pick(float x, float y) {
        Picker picker = world.resource(Picker.class);
        picker.request(x, y);
        app.frame();
        assertThat(picker.answered()).isTrue();
        return picker.entity();
    }

    @Test
    void viewportsSplitThePictureAndOverlapByPriority() {
        long red = tile(0, 0, 2, Color.RED);
        long green = tile(10, 0, 2, Color.GREEN);
        long blue = tile(20, 0, 2, Color.BLUE);
        world.insert(camera, new Viewport(0, 0, 0.5f, 0.75f));
        long inset = world.spawn(
                Transform.at(20, 0, 5), Camera.orthographic(1).priority(1), new Viewport(0.25f, 0.25f, 0.5f, 0.25f));
        world.spawn(Transform.at(10, 0, 5), Camera.orthographic(2), new Viewport(0.5f, 0, 0.5f, 0.75f));
        Picture picture = shoot();
        assertThat(Stream.of(Color.RED, Color.GREEN, Color.BLUE, Color.BLACK).map(picture::count))
                .containsExactly(32 * 48 - 256, 32 * 48 - 256, 512, 64 * 16);
        picture.shows(31, 0, Color.RED).shows(32, 47, Color.GREEN).shows(16, 16, Color.BLUE);
        assertThat(List.of(pick(5, 5), pick(60, 5), pick(30, 20), pick(5, 60), pick(-1, Float.NaN)))
                .containsExactly(red, green, blue, Entities.NONE, Entities.NONE);
        ActiveCamera view =
                Objects.requireNonNull(world.resource(ActiveCameras.class).at(32, 24));
        assertThat(view.worldToScreen(new Vector3f(20, 0, 0), new Vector3f())).isTrue();
        assertThat(view.screenRay(32, 24, new Ray()).origin().x()).isEqualTo(20);

        world.despawn(inset);
        world.remove(camera, Viewport.class);
        shoot().shows(16, 16, Color.RED).shows(40, 16, Color.GREEN).shows(40, 60, Color.RED);
    }

    @Test
    void aRenderTargetIsATextureInTheSameFrameTheRightWayUp() {
        Asset<TextureData> feed = Asset.texture("feed");
        long top = world.spawn(
                placed(10, 0.5f, 0, 2, 1, 1),
                Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(Color.ORANGE));
        long spy = world.spawn(
                Transform.at(10, 0, 5), Camera.orthographic(2).priority(9), new RenderTarget(feed, 256, 256));
        quad(Material.builder()
                .unlit(true)
                .texture(Material.Slot.BASE_COLOR, feed)
                .build());
        shoot().shows(32, 10, Color.ORANGE).shows(32, 54, BACKGROUND);

        world.insert(top, Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(Color.BLUE));
        world.insert(spy, new RenderTarget(feed, 16, 16));
        shoot().shows(32, 10, Color.BLUE);

        // Looking at its own screen, it sees the last frame.
        world.insert(spy, Transform.at(0, 0, 5));
        shoot().shows(32, 10, Color.BLUE);
        world.despawn(spy);
        assets.add("feed", TextureData.of(1, 1, (x, y) -> Color.GREEN));
        shoot().shows(32, 10, Color.GREEN);
    }

    @Test
    void pickingFindsTheNearestOfEveryKindOfMeshAndLooksThroughHoles() {
        long back = tile(0, -1, 1.5f, Color.RED);
        long glass = tile(-0.5f, 1, 0.25f, Color.BLUE.alpha(0.5f));
        long mover = tile(0, 0.5f, 0.25f, Color.GREEN);
        TextureData half = TextureData.of(1, 2, (x, y) -> Color.WHITE.alpha(y));
        Material cut = Material.builder()
                .alphaMode(Material.AlphaMode.MASK)
                .texture(Material.Slot.BASE_COLOR, TextureBinding.of(add(half)).sampler(Sampler.PIXELATED))
                .build();
        long fence = world.spawn(placed(0, 0, 2, 0.25f, 1, 1), Mesh.of(Meshes.QUAD, add(cut)));
        app.frame();
        world.query(TransformMut.class).get(mover).positionX(0.5f);
        app.tick();
        assertThat(List.of(pick(16, 32), pick(48, 32), pick(32, 40), pick(32, 24), pick(8, 8), pick(7.9f, 8)))
                .containsExactly(glass, mover, fence, back, back, Entities.NONE);

        world.insert(camera, Camera.perspective());
        assertThat(pick(32, 26)).isEqualTo(back);
        Vector3fc found = world.resource(Picker.class).position();
        Vector3f onScreen = new Vector3f();
        world.resource(ActiveCamera.class).worldToScreen(found, onScreen);
        assertThat(onScreen.distance(32.5f, 26.5f, CAMERA_Z + 1)).isLessThan(0.01f);
        app.frame();
        assertThat(world.resource(Picker.class).answered()).isFalse();
    }

    @Test
    void viewModesIgnoreTheScenesLightAndShowEverLessOfTheMaterial() {
        Material red = Material.of(add(TextureData.of(1, 1, (x, y) -> Color.RED)));
        world.spawn(Transform.at(0, 0, 0), Mesh.of(Meshes.QUAD, add(red)));
        shoot().showsInMiddle(Color.BLACK);

        settings.style(ViewStyle.of(ViewMode.MATERIAL_PREVIEW));
        int preview = shoot().rgb(36, 36);
        assertThat(preview >> 16).isGreaterThan(150 + (preview & 0xff) / 2);

        world.insert(camera, ViewStyle.of(ViewMode.SOLID));
        int solid = shoot().rgb(36, 36);
        assertThat(solid >> 16).isGreaterThan(150).isEqualTo(solid & 0xff);

        world.insert(
                camera, ViewStyle.of(ViewMode.WIREFRAME), Transform.at(0, 0, -5).lookingAt(0, 0, 0));
        Picture wires = shoot();
        int lit = SIZE * SIZE - Collections.frequency(wires.pixels(), wires.rgb(0, 0));
        assertThat(lit).as("four edges and a diagonal, from behind").isBetween(5 * 30, 5 * 33);
    }

    @Test
    void theGridHasItsAxesAtTheOriginAndMeshesHideIt() {
        settings.style(new ViewStyle().grid(true));
        world.insert(
                camera,
                Transform.at(0, 0, 0).rotated(1, 0, 0, -Maths.PI / 2),
                Camera.orthographic(4).range(-5, 5));
        world.spawn(
                placed(1.5f, 1, 0, 1, 1, 1),
                Mesh.of(Meshes.CUBE, Materials.UNLIT).tint(Color.GREEN));
        Picture picture = shoot().shows(56, 32, Color.GREEN).shows(8, 8, BACKGROUND);
        assertThat(picture.rgb(8, 32) >> 16).isGreaterThan(200);
        assertThat(picture.rgb(32, 8) & 0xff).isGreaterThan(200);
        assertThat(picture.rgb(16, 8) >> 16).as("a line at x = -1").isBetween(0x20, 0xa0);
    }
}
