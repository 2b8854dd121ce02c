package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Stage;
import dev.basalt.effects.Water;
import dev.basalt.effects.WaterView;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Sky;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import dev.basalt.window.Window;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WaterTest extends StudioTest {
    private static final Water STILL = new Water().waves(0, 4).ripples(0).foam(0);

    @BeforeEach
    void inTheDark() {
        settings.set(Feature.WATER, true);
        environment.sky(Sky.solid(Color.BLACK));
    }

    private static Mesh unlit(Asset<MeshData> mesh, Color color) {
        return Mesh.of(mesh, Materials.UNLIT).tint(color);
    }

    private static double fresnel(double cosine) {
        return 0.0204 + (1 - 0.0204) * Math.pow(1 - cosine, 5);
    }

    @Test
    void theBedFadesWithDepthByBeersLaw() {
        world.insert(camera, Transform.at(0, 5, 0).rotated(1, 0, 0, -Maths.HALF_PI));
        world.spawn(placed(0.5f, 0, 0, 1, 1, 4), STILL.color(Color.BLUE, 2));
        long bed = world.spawn(unlit(Meshes.PLANE, Color.WHITE), new Transform());
        for (float depth : new float[] {0.5f, 2}) {
            world.insert(bed, placed(0, -depth, 0, 4, 1, 4));
            float blue = (float) ((1 - fresnel(1)) * Math.pow(0.5, depth / 2));
            float others = (float) ((1 - fresnel(1)) * Math.pow(0.5, 4 * depth / 2));
            shoot().shows(48, 32, Color.linear(others, others, blue)).shows(30, 32, Color.WHITE);
        }
    }

    @Test
    void glassShowsTheWaterBehindIt() {
        settings.set(Feature.REFRACTION, true);
        world.insert(camera, Transform.at(0, 5, 0).rotated(1, 0, 0, -Maths.HALF_PI));
        world.spawn(placed(0, 0, 0, 4, 1, 4), STILL.color(Color.BLUE, 2));
        world.spawn(placed(0, -2, 0, 4, 1, 4), unlit(Meshes.PLANE, Color.WHITE));
        Material glass = Material.builder().transmission(1).roughness(0).build();
        world.spawn(Transform.at(0, 1, 0), Mesh.of(Meshes.PLANE, add(glass)));

        Color water = Color.linear(1 / 16f, 1 / 16f, 0.5f).times((float) (1 - fresnel(1)));
        shoot().shows(4, 4, water).showsInMiddle(water.times(0.96f));
    }

    @Test
    void stillWaterMirrorsByTheMirrorLawAndFresnels() {
        world.resource(Window.class).size(128, 128);
        world.insert(camera, Transform.at(0, 0.6f, 4).lookingAt(0, 0, 0), new Camera());
        world.spawn(Transform.at(0, 0, 0).scaled(50), STILL);
        world.spawn(placed(0.5f, 0.7f, -1, 0.8f, 0.8f, 1), unlit(Meshes.QUAD, Color.RED));
        Picture picture = shoot();
        double cosine = 1.3 / Maths.length(0.5f, 1.3f, 5);
        assertThat((double)
                        Pixels.at(picture, Pixels.of(world, 0.5f, -0.7f, -1)).r())
                .isCloseTo(fresnel(cosine), withinPercentage(12));
        for (int side = 0; side < 4; side++) {
            float x = side < 2 ? 2 * side - 1 : 0;
            float y = side < 2 ? 0 : 2 * side - 5;
            assertThat(Pixels.at(picture, Pixels.of(world, 0.5f + 0.28f * x, -0.7f + 0.28f * y, -1))
                            .r())
                    .isGreaterThan(0.1f);
            assertThat(Pixels.at(picture, Pixels.of(world, 0.5f + 0.52f * x, -0.7f + 0.52f * y, -1))
                            .r())
                    .isZero();
        }
    }

    @Test
    void theDrawnWavesAreThoseThatTheSimulationFloatsOn() {
        // From above, a white board shows dry exactly where the waves are lower than it.
        world.insert(camera, Transform.at(0, 5, 0).rotated(1, 0, 0, -Maths.HALF_PI));
        long sea = world.spawn(
                Transform.at(0, 0, 0).scaled(2), STILL.waves(0.6f, 3).color(Color.BLACK, 0.001f));
        world.spawn(placed(0, 0, 0, 2, 1, 2), unlit(Meshes.PLANE, Color.WHITE));
        double[] lastTickBegan = new double[1];
        app.add(
                Stage.UPDATE,
                "Clock",
                unused -> lastTickBegan[0] = world.resource(Time.class).seconds());
        for (int i = 0; i < 100; i++) app.tick();
        // The waves stay where they are as the origin moves.
        world.moveOrigin(100, 0, -30);
        Picture picture = shoot();
        int[] found = new int[2];
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                float height = world.query(WaterView.class)
                        .get(sea)
                        .heightAt((x - 31.5f) / 32, (y - 31.5f) / 32, lastTickBegan[0]);
                if (Math.abs(height) < 0.02f) continue;
                picture.shows(x, y, height < 0 ? Color.WHITE : Color.BLACK);
                found[height < 0 ? 0 : 1]++;
            }
        }
        assertThat(Math.min(found[0], found[1])).isGreaterThan(500);
    }

    @Test
    void aWaveBendsTheViewOfTheBedBySnellsLaw() {
        world.insert(camera, Transform.at(0, 50, 0).rotated(1, 0, 0, -Maths.HALF_PI));
        // So long that the surface in view is a tilted plane.
        long sea = world.spawn(
                Transform.at(0, 0, 0).scaled(4), STILL.waves(20, 200).color(Color.WHITE, 1000));
        app.tick();
        WaterView waves = world.query(WaterView.class).get(sea);
        float level = waves.heightAt(0, 0, 0);
        Vector2f slope = new Vector2f(
                waves.heightAt(0.5f, 0, 0) - waves.heightAt(-0.5f, 0, 0),
                waves.heightAt(0, 0.5f, 0) - waves.heightAt(0, -0.5f, 0));
        world.spawn(placed(0, level - 2, 0, 4, 1, 4), unlit(Meshes.PLANE, Color.BLACK));
        world.spawn(placed(0, level - 1.99f, 0, 0.25f, 1, 0.25f), unlit(Meshes.PLANE, Color.WHITE));
        double tilt = Math.atan(slope.length());
        float shift = (float) (2 * Math.tan(tilt - Math.asin(Math.sin(tilt) / 1.333)));
        assertThat(shift * 32).as("pixels to tell by").isGreaterThan(1);
        // A ray bends into the slope, so the mark shows downhill.
        slope.normalize(-shift);
        assertThat(Pixels.centre(shoot(), Color::g).distance(Pixels.of(world, slope.x, 0, slope.y)))
                .isLessThan(0.3f);
    }
}
