package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.graphics.Ambient;
import dev.basalt.graphics.Fog;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.Sun;
import dev.basalt.graphics.ToneMapping;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class LightingTest extends StudioTest {
    private static final Vector3d FACING = new Vector3d(0, 0, 1);
    private static final Color CLAY = Color.linear(0.6f, 0.3f, 0.1f);

    private static Material.Builder clay() {
        return Material.builder().baseColor(CLAY).metallic(0).roughness(0.6f);
    }

    private Vector3d sunFrom(double x, double y, double z) {
        Vector3d toSun = new Vector3d(x, y, z).normalize();
        Quaternionf turn = new Quaternionf().rotationTo(0, 0, 1, (float) toSun.x, (float) toSun.y, (float) toSun.z);
        world.spawn(new Transform(new Vector3f(), turn, new Vector3f(1)), new Sun(Color.WHITE, 1));
        return toSun;
    }

    @Test
    void aLitPixelMatchesTheGltfFormula() {
        Vector3d toSun = sunFrom(0.5, 0.4, 0.8);
        long quad = quad(clay().build());
        Random random = new Random(1);
        for (int i = 0; i < 12; i++) {
            float metallic = i % 3 / 2f;
            float roughness = 0.3f + 0.7f * random.nextFloat();
            Quaternionf turn = new Quaternionf().rotationXYZ(random.nextFloat() - 0.5f, random.nextFloat() - 0.5f, 0);
            world.insert(
                    quad,
                    new Transform(new Vector3f(), turn, new Vector3f(2)),
                    Mesh.of(
                            Meshes.QUAD,
                            add(clay().metallic(metallic).roughness(roughness).build())));

            shoot().showsInMiddle(Shading.sunlit(
                    CLAY, metallic, roughness, turn.transform(new Vector3d(FACING)), FACING, toSun));
        }
    }

    @Test
    void aPerspectiveCameraSeesEachPixelFromItsOwnDirection() {
        world.insert(camera, Camera.perspective(Maths.PI / 2), Transform.at(0, 0, 1));
        Vector3d toSun = sunFrom(0.5, 0, 1);
        quad(clay().metallic(1).build());

        Picture picture = shoot();

        for (int x = 4; x < SIZE; x += 8) {
            Vector3d toEye = new Vector3d(1 - (x + 0.5) * 2 / SIZE, (20 + 0.5) * 2 / SIZE - 1, 1).normalize();
            picture.shows(x, 20, Shading.sunlit(CLAY, 1, 0.6, FACING, toEye, toSun));
        }
    }

    @Test
    void normalsFollowUnevenScaleAndMirroringOfEachInstance() {
        Vector3d toSun = sunFrom(0.7, 0.2, 0.7);
        // A ramp z = x / 2, whose normal is along (-1, 0, 2).
        Asset<MeshData> ramp =
                add(MeshData.builder(-1, -1, -0.5f, 1, -1, 0.5f, 0, 2, 0).build());
        Mesh mesh = Mesh.of(ramp, add(clay().build()));
        world.spawn(placed(-0.5f, 0, 0, 0.4f, 0.4f, 0.8f), mesh);
        world.spawn(placed(0.5f, 0, 0, -0.4f, 0.4f, 0.8f), mesh);

        shoot().shows(16, 32, Shading.sunlit(CLAY, 0, 0.6, new Vector3d(-1, 0, 1).normalize(), FACING, toSun))
                .shows(48, 32, Shading.sunlit(CLAY, 0, 0.6, new Vector3d(1, 0, 1).normalize(), FACING, toSun));
    }

    @Test
    void aBackFaceShowsOnlyIfDoubleSidedAndIsThenLitAsAFront() {
        Vector3d toSun = sunFrom(0, 0.3, 1);
        long quad = quad(clay().build());
        world.insert(quad, placed(0, 0, 0, -2, 2, -2));
        shoot().showsInMiddle(BACKGROUND);

        world.insert(quad, Mesh.of(Meshes.QUAD, add(clay().doubleSided(true).build())));
        shoot().showsInMiddle(Shading.sunlit(CLAY, 0, 0.6, FACING, FACING, toSun));
    }

    @Test
    void aNormalMapTiltsRightAndUpWithOrWithoutTangentsAndWhenMirrored() {
        Vector3d toSun = sunFrom(0.6, 0.5, 0.6);
        Asset<TextureData> tilt = add(TextureData.rgba8(1, 1, new byte[] {(byte) 179, (byte) 166, (byte) 238, -1}));
        Asset<Material> bumpy = add(
                clay().texture(Material.Slot.NORMAL, TextureBinding.of(tilt)).build());
        double x = 179 / 127.5 - 1;
        double y = 166 / 127.5 - 1;
        long quad = quad(Material.DEFAULT);
        for (Asset<MeshData> data : List.of(
                Meshes.QUAD, add(assets.load(Meshes.QUAD).toBuilder().tangents().build()))) {
            for (int side = -1; side <= 1; side += 2) {
                world.insert(quad, Mesh.of(data, bumpy), placed(0, 0, 0, 2 * side, 2, 2));
                Vector3d normal = new Vector3d(x * side, y, Math.sqrt(1 - x * x - y * y));
                shoot().showsInMiddle(Shading.sunlit(CLAY, 0, 0.6, normal, FACING, toSun));
            }
        }
    }

    @Test
    void metalAndRoughnessComeFromBlueAndGreenAsLinearData() {
        Vector3d toSun = sunFrom(0.3, 0, 1);
        Asset<TextureData> packed = add(TextureData.rgba8(1, 1, new byte[] {0, (byte) 153, 102, -1}));
        quad(clay().metallic(1)
                .roughness(1)
                .texture(Material.Slot.METALLIC_ROUGHNESS, TextureBinding.of(packed))
                .build());

        shoot().showsInMiddle(Shading.sunlit(CLAY, 0.4, 0.6, FACING, FACING, toSun));
    }

    @Test
    void whiteVanishesInAWhiteFurnace() {
        Color glow = Color.linear(0.5f, 0.5f, 0.5f);
        environment.sky(Sky.solid(glow)).ambient(Ambient.uniform(glow));
        for (int i = 0; i < 4; i++) {
            Material white = Material.builder()
                    .metallic(i % 2)
                    .roughness(i < 2 ? 0.1f : 0.9f)
                    .build();
            world.spawn(Transform.at(i % 2 - 0.5f, i / 2 - 0.5f, 0), Mesh.of(Meshes.SPHERE, add(white)));
        }

        Picture picture = shoot();

        assertThat(stats.drawn()).isEqualTo(4);
        for (int i = 0; i < SIZE * SIZE; i++) picture.shows(i % SIZE, i / SIZE, glow);
    }

    @Test
    void ambientLightComesFromAboveAndBelowAndOcclusionDimsIt() {
        environment.ambient(new Ambient(Color.RED, Color.BLUE));
        Asset<TextureData> fifth = add(TextureData.rgba8(1, 1, new byte[] {51, 0, 0, -1}));
        long quad = quad(Material.builder()
                .metallic(0)
                .roughness(1)
                .texture(Material.Slot.OCCLUSION, TextureBinding.of(fifth))
                .occlusionStrength(0.5f)
                .build());
        world.insert(quad, new Transform(new Vector3f(), new Quaternionf().rotationX(-Maths.PI / 6), new Vector3f(2)));

        // The normal rises by 30 degrees, and the 4% that is mirrored by 60.
        float above = 0.96f * 0.75f + 0.04f * (0.5f + 0.5f * Maths.sin(Maths.PI / 3));
        shoot().showsInMiddle(Color.linear(above, 0, 1 - above).times(0.6f));
    }

    @Test
    void anEmissiveSurfaceGlowsInTheDark() {
        Asset<TextureData> map = add(TextureData.of(1, 1, (x, y) -> Color.linear(1, 0.5f, 0)));
        quad(clay().emissive(Color.linear(0.2f, 0.2f, 0.2f))
                .emissiveStrength(3)
                .texture(Material.Slot.EMISSIVE, TextureBinding.of(map))
                .build());

        shoot().showsInMiddle(Color.linear(0.6f, 0.3f, 0));
    }

    @Test
    void fogFollowsItsFormula() {
        environment.fog(new Fog(Color.BLUE, 2, 0.25f));
        quad(Material.unlit(Color.RED));

        shoot().showsInMiddle(Color.BLUE.lerp(Color.RED, (float) Math.exp(-0.25 * (CAMERA_Z - 2))));
    }

    @Test
    void toneMappingAndExposureFollowTheirFormulas() {
        quad(Material.unlit(Color.linear(1, 0.5f, 0.1f)));
        settings.exposure(0.5f);
        shoot().showsInMiddle(Color.linear(0.5f, 0.25f, 0.05f));

        settings.toneMapping(ToneMapping.NEUTRAL).exposure(2);
        float peak = 2 - 0.04f;
        float newPeak = 1 - 0.24f * 0.24f / (peak + 0.24f - 0.76f);
        float whitening = 1 - 1 / (0.15f * (peak - newPeak) + 1);
        shoot().showsInMiddle(Color.linear(peak, 0.96f, 0.16f)
                .times(newPeak / peak)
                .lerp(Color.WHITE.times(newPeak), whitening));
    }

    @Test
    void theSkyRunsFromGroundThroughHorizonToZenith() {
        environment.sky(Sky.gradient(Color.BLUE, Color.GREEN, Color.RED));
        Color[] expected = {Color.RED, Color.GREEN, Color.BLUE};
        for (int i = 0; i < 3; i++) {
            Quaternionf pitch = new Quaternionf().rotationX((i - 1) * Maths.PI / 2);
            world.insert(camera, Camera.perspective(0.001f), new Transform(new Vector3f(), pitch, new Vector3f(1)));
            shoot().showsInMiddle(expected[i]);
        }
    }
}
