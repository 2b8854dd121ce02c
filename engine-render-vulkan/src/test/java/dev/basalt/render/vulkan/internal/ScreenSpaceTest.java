package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.graphics.Ambient;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.Sky;
import dev.basalt.transform.Transform;
import dev.basalt.window.Window;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScreenSpaceTest extends StudioTest {
    private static final Color RED = Color.linear(0.8f, 0, 0);

    private void look(float x, float y, float z) {
        world.insert(camera, Transform.at(x, y, z).lookingAt(0, 0, 0), new Camera());
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HIGH"})
    void occlusionDarkensACornerButNotAPlane(Quality quality) {
        settings.quality(quality);
        for (Feature feature : Feature.ALL) settings.set(feature, false);
        environment.ambient(new Ambient(Color.WHITE.times(0.6f), Color.WHITE.times(0.6f)));
        world.resource(Window.class).size(128, 128);
        look(0, 1.5f, 3);
        world.spawn(placed(0, 0, 0, 30, 1, 30), Mesh.of(Meshes.PLANE));
        Picture without = shoot();
        settings.set(Feature.AMBIENT_OCCLUSION, true);
        Picture plane = shoot();
        for (int y = 30; y < 128; y += 3) {
            for (int x = 0; x < 128; x += 7) plane.shows(x, y, Pixels.at(without, x, y));
        }

        world.spawn(placed(0, 1, -0.5f, 6, 2, 1), Mesh.of(Meshes.CUBE));
        Picture corner = shoot();
        Vector2f foot = Pixels.of(world, 0, 0, 0.06f);
        Vector2f near = Pixels.of(world, 0, 0, 0.4f);
        Vector2f open = Pixels.of(world, 0, 0, 1.2f);
        // At the foot of an endless wall, half of the sky is hidden.
        float atFoot = Pixels.at(corner, foot).g() / Pixels.at(without, foot).g();
        assertThat(atFoot).isBetween(0.48f, 0.72f);
        assertThat(Pixels.at(corner, near).g() / Pixels.at(without, near).g()).isBetween(atFoot + 0.05f, 0.99f);
        corner.shows((int) open.x, (int) open.y, Pixels.at(without, open));
    }

    @Test
    void aReflectionLiesWhereTheMirrorLawPutsIt() {
        environment.sky(Sky.solid(Color.BLACK));
        world.resource(Window.class).size(128, 128);
        look(0.3f, 1, 4);
        Material mirror = Material.builder().metallic(1).roughness(0).build();
        long floor = world.spawn(placed(0, 0, 0, 20, 1, 20), Mesh.of(Meshes.PLANE, add(mirror)));
        Mesh sign = Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(RED);
        world.spawn(placed(0.6f, 0.7f, -0.5f, 0.6f, 0.6f, 1), sign);
        Picture without = shoot();
        settings.set(Feature.SCREEN_SPACE_REFLECTIONS, true);
        Picture reflected = shoot();
        assertThat(Pixels.at(reflected, Pixels.of(world, 0.6f, -0.7f, -0.5f)).r())
                .isCloseTo(RED.r(), within(0.04f));

        // The truth is a second sign under the floor, and no floor.
        world.insert(floor, placed(0.6f, -0.7f, -0.5f, 0.6f, 0.6f, 1), sign);
        settings.set(Feature.SCREEN_SPACE_REFLECTIONS, false);
        Picture truth = shoot();
        // The faint fringe of a thickness that has to be guessed is left out.
        ToDoubleFunction<Color> sure = color -> color.r() > 0.6f ? 1 : 0;
        assertThat(Pixels.centre(reflected, sure).distance(Pixels.centre(truth, sure)))
                .isLessThan(0.5f);
        double mirrored = Pixels.mean(reflected, sure) - Pixels.mean(without, sure);
        assertThat(mirrored).isCloseTo(Pixels.mean(truth, sure) - Pixels.mean(without, sure), withinPercentage(12));

        world.insert(
                floor,
                placed(0, 0, 0, 20, 1, 20),
                Mesh.of(Meshes.PLANE, add(mirror.toBuilder().roughness(0.8f).build())));
        settings.set(Feature.SCREEN_SPACE_REFLECTIONS, true);
        assertThat(shoot().pixels()).as("a rough floor mirrors nothing").isEqualTo(without.pixels());
    }
}
