package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PointLight;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.SpotLight;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LampTest extends StudioTest {
    private static final Vector3d FACING = new Vector3d(0, 0, 1);
    private static final Color CLAY = Color.linear(0.6f, 0.3f, 0.1f);

    @BeforeEach
    void wall() {
        settings.set(Feature.LOCAL_LIGHTS, true);
        quad(Material.builder().baseColor(CLAY).roughness(0.7f).build());
    }

    /** glTF's KHR_lights_punctual on the wall, at a pixel of the orthographic camera. */
    private static Color lit(int x, int y, Vector3d lamp, double intensity, double range) {
        Vector3d toLamp = new Vector3d(lamp).sub(wallAt(x, y));
        double window = Math.max(0, 1 - Math.pow(toLamp.length() / range, 4));
        double illuminance = intensity * window / toLamp.lengthSquared();
        return Shading.sunlit(CLAY, 0, 0.7, FACING, FACING, toLamp.normalize()).times((float) illuminance);
    }

    private static Vector3d wallAt(int x, int y) {
        return new Vector3d((x + 0.5) * 2 / SIZE - 1, 1 - (y + 0.5) * 2 / SIZE, 0);
    }

    @Test
    void aPointLightFallsOffWithTheSquareOfDistanceAndEndsAtItsRange() {
        world.spawn(
                Transform.at(-0.3f, 0.2f, 0.5f),
                PointLight.of(Color.WHITE, 0.8f).range(1.1f));

        Picture picture = shoot();

        for (int x = 0; x < SIZE; x++) picture.shows(x, 30, lit(x, 30, new Vector3d(-0.3, 0.2, 0.5), 0.8, 1.1));
        settings.set(Feature.LOCAL_LIGHTS, false);
        assertThat(shoot().pixels()).containsOnly(0);
    }

    @Test
    void aSpotLightFadesBetweenItsTwoAngles() {
        world.spawn(Transform.at(0, 0, 1), SpotLight.of(Color.WHITE, 3).cone(0.3f, 0.6f));

        Picture picture = shoot();

        for (int x = 0; x < SIZE; x++) {
            double cosine = 1 / wallAt(x, 32).distance(0, 0, 1);
            double share = Math.max(0, Math.min(1, (cosine - Math.cos(0.6)) / (Math.cos(0.3) - Math.cos(0.6))));
            picture.shows(x, 32, lit(x, 32, new Vector3d(0, 0, 1), 3 * share * share, 20));
        }
    }

    @Test
    void twoThousandLightsAddUpAsIfEachPixelAskedThemAll() {
        Random random = new Random(5);
        List<Vector3d> lamps = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            Vector3f at = new Vector3f(random.nextFloat(-2, 2), random.nextFloat(-2, 2), random.nextFloat(0.1f, 0.5f));
            lamps.add(new Vector3d(at));
            world.spawn(Transform.at(at), PointLight.of(Color.WHITE, 0.008f).range(0.4f));
        }

        Picture picture = shoot();

        for (int i = 0; i < SIZE * SIZE; i += 37) {
            float[] sum = new float[3];
            for (Vector3d lamp : lamps) {
                Color one = lit(i % SIZE, i / SIZE, lamp, 0.008, 0.4);
                sum[0] += one.r();
                sum[1] += one.g();
                sum[2] += one.b();
            }
            picture.shows(i % SIZE, i / SIZE, Color.linear(sum[0], sum[1], sum[2]));
        }
    }

    @Test
    void aLampsShadowLiesWhereSimilarTrianglesPutIt() {
        settings.quality(Quality.LOW).set(Feature.LOCAL_SHADOWS, true).set(Feature.SUN_SHADOWS, false);
        // From a lamp at (-0.6, 0, 1), the square from -0.2 to 0.1 halfway down covers x from 0.2 to 0.8. For a point
        // light, that crosses from one face of its cube to the next.
        world.spawn(placed(-0.05f, 0, 0.5f, 0.3f, 0.3f, 1), Mesh.of(Meshes.QUAD));
        Vector3d at = new Vector3d(-0.6, 0, 1);
        List<Record> lights = List.of(
                PointLight.of(Color.WHITE, 4).range(20).shadows(true),
                SpotLight.of(Color.WHITE, 4).cone(1.1f, 1.12f).shadows(true),
                SpotLight.of(Color.WHITE, 4).cone(1.4f, 1.5f).shadows(true));
        for (Record light : lights) {
            long lamp = world.spawn(Transform.at(-0.6f, 0, 1), light);
            Picture picture = shoot();
            for (int x : new int[] {3, 12, 21, 36, 62}) picture.shows(x, 32, lit(x, 32, at, 4, 20));
            for (int x = 42; x <= 53; x++) picture.shows(x, 32, Color.BLACK).shows(x, 18, lit(x, 18, at, 4, 20));
            world.despawn(lamp);
        }
    }

    @Test
    void lampsBeyondTheAtlasStillShineButCastNoShadow() {
        settings.quality(Quality.LOW).set(Feature.LOCAL_SHADOWS, true).set(Feature.SUN_SHADOWS, false);
        for (int i = 0; i < 5; i++) {
            world.spawn(Transform.at(0, 0, 1), PointLight.of(Color.WHITE, 0.5f).shadows(true));
        }

        shoot().shows(40, 20, lit(40, 20, new Vector3d(0, 0, 1), 2.5, 10));
    }
}
