package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.effects.Decal;
import dev.basalt.graphics.Ambient;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Sun;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DecalsTest extends StudioTest {
    private static final Color WALL = Color.WHITE.times(0.5f);

    @BeforeEach
    void onALitWall() {
        settings.set(Feature.DECALS, true);
        environment.ambient(new Ambient(Color.GRAY, Color.GRAY));
        world.spawn(Transform.at(2, 0, 2).lookingAt(0, 0, 0), new Sun(Color.WHITE, 1.5f));
        quad(Material.of(WALL));
    }

    /** What the middle of the picture shows of a quad in a material. */
    private Color asMesh(Material material) {
        long front = world.spawn(placed(0, 0, 1, 2, 2, 1), Mesh.of(Meshes.QUAD, add(material)));
        Color seen = Pixels.at(shoot(), 32, 32);
        world.despawn(front);
        return seen;
    }

    @Test
    void aDecalLooksLikeAQuadOfItsMaterialWithinItsBoxAlone() {
        Asset<TextureData> tilted = add(TextureData.of(2, 2, (x, y) -> Color.srgb(0.7f, 0.35f, 0.933f)));
        Asset<TextureData> quarters =
                add(TextureData.of(2, 2, (x, y) -> y > 0 ? Color.BLUE : x > 0 ? Color.GREEN : Color.RED));
        Material material = Material.builder()
                .texture(Material.Slot.BASE_COLOR, TextureBinding.of(quarters).sampler(Sampler.PIXELATED))
                .texture(Material.Slot.NORMAL, tilted)
                .roughness(0.5f)
                .metallic(0.4f)
                .emissive(Color.WHITE.times(0.05f))
                .build();
        long quad = world.spawn(placed(0.25f, 0, 0.1f, 1, 1, 1), Mesh.of(Meshes.QUAD, add(material)));
        Picture truth = shoot();
        world.despawn(quad);
        long decal = world.spawn(placed(0.25f, 0, 0.1f, 1, 1, 1), Decal.of(add(material)));
        Picture projected = shoot();
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) projected.shows(x, y, Pixels.at(truth, x, y));
        }

        Color wall = Pixels.at(truth, 2, 2);
        world.insert(decal, placed(0, 0, 0.6f, 1, 1, 1));
        shoot().showsInMiddle(wall);
        world.insert(decal, Transform.at(0, 0, 0).rotated(0, 1, 0, Maths.PI));
        shoot().showsInMiddle(wall);
    }

    @Test
    void newerAndHigherDecalsCoverOthersAndFadeAtTheEndOfTheirLives() {
        Color red = asMesh(Material.of(Color.RED));
        Color green = asMesh(Material.of(Color.GREEN));
        long old = world.spawn(new Decal().tint(Color.RED));
        app.tick();
        long young = world.spawn(new Decal().tint(Color.GREEN).despawnAfter(1, 0.5f));
        shoot().showsInMiddle(green);
        world.insert(old, new Decal().tint(Color.RED).layer(1));
        shoot().showsInMiddle(red);

        world.insert(old, new Decal().tint(Color.RED).layer(-1));
        for (int i = 0; i < 45; i++) app.tick();
        shoot().showsInMiddle(red.lerp(green, 0.5f));
        for (int i = 0; i < 17; i++) app.tick();
        assertThat(world.isAlive(young)).isFalse();
        shoot().showsInMiddle(red);
    }

    @Test
    void withoutPaintOnlyTheFinishChangesAlsoWithTheCameraInsideTheBox() {
        Color glossy = asMesh(Material.of(WALL).toBuilder().roughness(0.1f).build());
        world.insert(camera, Transform.at(0, 0, 0.5f), new Camera());
        Asset<Material> wet =
                add(Material.of(Color.RED).toBuilder().roughness(0.1f).build());
        world.spawn(placed(0, 0, 0, 1, 1, 3), Decal.of(wet).paint(0));
        shoot().showsInMiddle(glossy);
        world.spawn(placed(0, 0, 0, 1, 1, 3), Decal.of(wet).layer(1));
        assertThat(Pixels.at(shoot(), 32, 32).g()).isLessThan(0.05f);
    }
}
