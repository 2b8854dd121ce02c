package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Quality;
import dev.basalt.graphics.Sun;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SunShadowTest extends StudioTest {
    private static final Vector3d FACING = new Vector3d(0, 0, 1);
    /** From the left at 45 degrees, so that a shadow lies as far to the right as its caster is above the wall. */
    private static final Vector3d TO_SUN = new Vector3d(-1, 0, 1).normalize();

    private static final Color LIT =
            Shading.sunlit(Color.WHITE, 0, 0.6, FACING, FACING, TO_SUN).times(2);

    @BeforeEach
    void wall() {
        settings.set(Feature.SUN_SHADOWS, true).shadowDistance(6);
        world.spawn(Transform.at(-1, 0, 1).lookingAt(0, 0, 0), new Sun(Color.WHITE, 2));
        world.spawn(placed(0, 0, 0, 40, 40, 1), Mesh.of(Meshes.QUAD));
    }

    /** A square whose shadow covers x from 0 to 0.5, and y from -0.25 to 0.25. */
    private long caster(float height, Material material) {
        return world.spawn(placed(0.25f - height, 0, height, 0.5f, 0.5f, 1), Mesh.of(Meshes.QUAD, add(material)));
    }

    private static long greys(Picture picture) {
        return IntStream.range(0, SIZE)
                .map(x -> picture.rgb(x, 32) & 0xff)
                .filter(value -> value > 20 && value < (LIT.toSrgb() & 0xff) - 6)
                .count();
    }

    @Test
    void aCasterOutOfViewShadowsWhereGeometryPutsItAndNothingElse() {
        caster(3, Material.DEFAULT);

        Picture picture = shoot();

        for (int i = 0; i < SIZE * SIZE; i++) {
            int x = i % SIZE;
            int y = i / SIZE;
            int inside = Math.min(Math.min(x - 32, 47 - x), Math.min(y - 24, 39 - y));
            if (inside >= 1) picture.shows(x, y, Color.BLACK);
            else if (inside < -1) {
                picture.shows(x, y, LIT);
            }
        }
        settings.set(Feature.SUN_SHADOWS, false);
        shoot().shows(40, 32, LIT);
    }

    @Test
    void aMaskedCasterLetsLightThroughItsHolesAndAMaterialMayCastNothing() {
        Asset<TextureData> half = add(TextureData.of(2, 1, (x, y) -> Color.WHITE.alpha(x)));
        long caster = caster(
                3,
                Material.builder()
                        .alphaMode(Material.AlphaMode.MASK)
                        .texture(
                                Material.Slot.BASE_COLOR,
                                TextureBinding.of(half).sampler(Sampler.PIXELATED))
                        .build());
        shoot().shows(36, 32, LIT).shows(44, 32, Color.BLACK);

        world.despawn(caster);
        caster(3, Material.builder().castsShadows(false).build());
        shoot().shows(44, 32, LIT);
    }

    @Test
    void theBackOfAOneSidedWallBlocksTheSunToo() {
        world.spawn(placed(-2.75f, 0, 3, -0.5f, 0.5f, -1), Mesh.of(Meshes.QUAD));

        shoot().shows(40, 32, Color.BLACK);
    }

    @Test
    void aSoftEdgeWidensWithTheCastersDistance() {
        settings.set(Feature.SOFT_SHADOWS, true);
        environment.sunRadius(0.02f);
        long low = caster(1.6f, Material.DEFAULT);
        long near = greys(shoot());
        world.despawn(low);
        caster(4.8f, Material.DEFAULT);
        long far = greys(shoot());

        // Two edges, each as wide as the sun's diameter times the ray's length, and stretched by the slant.
        double pixels = 2 * (2 * 0.02 * 4.8 * Math.sqrt(2)) * Math.sqrt(2) * SIZE / 2;
        assertThat(far)
                .isBetween(Math.round(0.55 * pixels), Math.round(1.2 * pixels))
                .isGreaterThan(2 * near);
    }

    @Test
    void everyCascadePutsAShadowInItsPlace() {
        settings.quality(Quality.MEDIUM).shadowDistance(100);
        Feature.ALL.forEach(feature -> settings.set(feature, feature == Feature.SUN_SHADOWS));
        for (float distance : new float[] {3, 9, 25, 70}) {
            // The picture spans the distance, and the shadow covers its right half.
            world.insert(camera, Camera.perspective(2 * Maths.atan(0.25f)), Transform.at(0, 0, distance));
            long caster = world.spawn(
                    placed(-0.75f * distance, 0, distance, distance / 2, distance, 1), Mesh.of(Meshes.QUAD));
            Picture picture = shoot();
            assertThat(picture.rgb(29, 32) & 0xff).as("lit at %s m", distance).isGreaterThan(150);
            picture.shows(35, 32, Color.BLACK);
            world.despawn(caster);
        }
    }

    @Test
    void aShadowsEdgeStaysPutAsTheCameraMoves() {
        world.spawn(
                new Transform(new Vector3f(-2.75f, 0, 3), new Quaternionf().rotationZ(0.4f), new Vector3f(0.6f)),
                Mesh.of(Meshes.QUAD));
        Picture before = shoot();

        world.insert(camera, Transform.at(3f * 2 / SIZE, 0, CAMERA_Z - 0.137f));
        Picture after = shoot();

        for (int i = 0; i < SIZE * (SIZE - 3); i++) {
            assertThat(after.rgb(i / SIZE, i % SIZE) & 0xff)
                    .isCloseTo(before.rgb(i / SIZE + 3, i % SIZE) & 0xff, within(4));
        }
    }
}
