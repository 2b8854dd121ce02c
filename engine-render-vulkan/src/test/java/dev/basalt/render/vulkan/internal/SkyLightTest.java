package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.camera.Camera;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Sky;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Function;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SkyLightTest extends StudioTest {
    private static final Material MIRROR =
            Material.builder().metallic(1).roughness(0).build();

    @BeforeEach
    void imageBased() {
        settings.set(Feature.IMAGE_BASED_LIGHT, true);
    }

    /** A panorama of floats, from the light of each direction. */
    private Sky.Panorama panorama(Function<Vector3d, Color> light) {
        ByteBuffer texels = ByteBuffer.allocate(128 * 64 * 16).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < 128 * 64; i++) {
            double longitude = ((i % 128 + 0.5) / 128 - 0.5) * 2 * Math.PI;
            int row = i / 128;
            double polar = (row + 0.5) / 64 * Math.PI;
            Color color = light.apply(new Vector3d(
                    Math.sin(polar) * Math.sin(longitude), Math.cos(polar), -Math.sin(polar) * Math.cos(longitude)));
            texels.putFloat(color.r()).putFloat(color.g()).putFloat(color.b()).putFloat(1);
        }
        return Sky.panorama(
                add(TextureData.of(TextureFormat.RGBA32F, TextureData.Shape.of(128, 64), List.of(texels.flip()))));
    }

    private static Color compass(Vector3d direction) {
        return Color.linear(
                (float) (1 + direction.x) / 2, (float) (1 + direction.y) / 2, (float) (1 + direction.z) / 2);
    }

    private void turn(long quad, Vector3d normal) {
        Quaternionf turn = new Quaternionf().rotationTo(0, 0, 1, (float) normal.x, (float) normal.y, (float) normal.z);
        world.insert(quad, new Transform(new Vector3f(), turn, new Vector3f(2)));
    }

    private Picture look(float pitch, float yaw) {
        world.insert(
                camera,
                Camera.perspective(0.01f),
                new Transform(new Vector3f(), new Quaternionf().rotationYXZ(yaw, pitch, 0), new Vector3f(1)));
        return shoot();
    }

    @Test
    void everyWhiteMaterialVanishesInAWhiteFurnace() {
        Color glow = Color.linear(0.5f, 0.5f, 0.5f);
        environment.sky(panorama(direction -> Color.WHITE.times(4)).intensity(0.125f));
        List<Material.Builder> materials = List.of(
                Material.builder().roughness(0.1f),
                Material.builder().roughness(1),
                Material.builder().metallic(1).roughness(0.1f),
                Material.builder().metallic(1).roughness(0.5f),
                Material.builder().metallic(1).roughness(1),
                Material.builder().metallic(0.5f).ior(2.4f),
                Material.builder().clearcoat(new Material.Clearcoat(1, 0.2f, 1)),
                Material.builder().sheen(new Material.Sheen(Color.WHITE, 0.5f)),
                Material.builder().transmission(1).roughness(0.2f));
        for (int i = 0; i < materials.size(); i++) {
            int row = i / 3;
            Transform place =
                    Transform.at((i % 3 - 1) * 0.66f, (row - 1) * 0.66f, 0).scaled(0.6f);
            world.spawn(place, Mesh.of(Meshes.SPHERE, add(materials.get(i).build())));
        }

        Picture picture = shoot();

        for (int i = 0; i < SIZE * SIZE; i++) picture.shows(i % SIZE, i / SIZE, glow);
        // They are there all the same.
        environment.sky(Sky.solid(glow));
        assertThat(shoot().count(glow)).isLessThan(SIZE * SIZE * 2 / 3);
    }

    @Test
    void aPanoramaShowsEachDirectionAndTurns() {
        Sky.Panorama sky = panorama(SkyLightTest::compass);
        environment.sky(sky);
        look(0.5f, -0.7f)
                .showsInMiddle(compass(new Vector3d(0, 0, -1).rotateX(0.5).rotateY(-0.7)));

        environment.sky(sky.rotation(0.9f));
        look(0.5f, 0.2f)
                .showsInMiddle(compass(new Vector3d(0, 0, -1).rotateX(0.5).rotateY(-0.7)));
    }

    @Test
    void aMirrorShowsTheSkyByTheLawOfReflectionAndMattPaintShowsItsIrradiance() {
        environment.sky(panorama(SkyLightTest::compass));
        long quad = quad(MIRROR);
        Material matt = Material.builder()
                .specular(new Material.Specular(0, Color.WHITE))
                .build();
        for (Vector3d normal :
                List.of(new Vector3d(0.5, 0.3, 0.8).normalize(), new Vector3d(-0.2, -0.6, 0.6).normalize())) {
            turn(quad, normal);
            world.insert(quad, Mesh.of(Meshes.QUAD, add(MIRROR)));
            shoot().showsInMiddle(compass(new Vector3d(0, 0, -1).reflect(normal)));

            // Over a cosine lobe, the mean of the direction is two thirds of the normal.
            world.insert(quad, Mesh.of(Meshes.QUAD, add(matt)));
            shoot().showsInMiddle(compass(new Vector3d(normal).mul(2.0 / 3)));
        }
    }

    @Test
    void theAtmosphereIsBlueAtNoonRedAtSunsetAndDarkAtNight() {
        environment.defaultSun(true).sky(Sky.at(12).clouds(0));
        int noon = look(0.6f, 0).rgb(32, 32);
        assertThat(noon & 0xff).isGreaterThan((noon >> 16) + 40);

        environment.sky(Sky.at(17.9f).clouds(0));
        settings.exposure(0.3f);
        int west = look(0.03f, Maths.PI / 2 + 0.3f).rgb(32, 32);
        assertThat(west >> 16).isGreaterThan((west & 0xff) + 40);

        environment.sky(Sky.at(0).clouds(0));
        assertThat(look(0.6f, 0).rgb(32, 32) & 0xff).isBetween(1, 40);
    }

    @Test
    void heightFogMatchesItsDensitySummedAlongTheRay() {
        environment.sky(Sky.solid(Color.RED)).fog(new Fog(Color.BLUE, 1, 0.3f).lying(-1, 2));
        world.insert(camera, Camera.perspective(Maths.PI / 2));
        world.spawn(placed(0, 0, 0, 5, 20, 1), Mesh.of(Meshes.QUAD, add(Material.unlit(Color.RED))));

        Picture picture = shoot();

        for (int y = 0; y < SIZE; y += 3) {
            // The middle column sees the wall, and the first sees the sky.
            for (int x : new int[] {32, 0}) {
                Vector3d ray = new Vector3d((x + 0.5) * 2 / SIZE - 1, 1 - (y + 0.5) * 2 / SIZE, -1);
                double length = x == 0 ? 300 : CAMERA_Z * ray.length();
                double depth = 0;
                for (double t = 1.001; t < length; t += 0.002) {
                    depth += 0.002 * 0.3 * Math.exp((-1 - t * ray.y / ray.length()) / 2);
                }
                picture.shows(x, y, Color.BLUE.lerp(Color.RED, (float) Math.exp(-depth)));
            }
        }
    }

    @Test
    void hazeTakesTheColourOfTheSkyBehindIt() {
        environment.sky(panorama(direction -> Color.GREEN)).fog(Fog.haze(0.1f));
        quad(Material.unlit(Color.RED));

        shoot().showsInMiddle(Color.GREEN.lerp(Color.RED, (float) Math.exp(-0.1 * CAMERA_Z)));
    }
}
