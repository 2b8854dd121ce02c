package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.Sun;
import dev.basalt.transform.Transform;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** The glTF material extensions, each against the formula of its specification. */
class LayersTest extends StudioTest {
    private static final Vector3d FACING = new Vector3d(0, 0, 1);
    private static final Vector3d TO_SUN = new Vector3d(0.3, 0.2, 0.9).normalize();
    private static final Color CLAY = Color.linear(0.6f, 0.3f, 0.1f);

    private void sun() {
        world.spawn(Transform.at(0.3f, 0.2f, 0.9f).lookingAt(0, 0, 0), new Sun(Color.WHITE, 1));
    }

    /** The specular lobe alone: that of a white metal. */
    private static float lobe(double roughness) {
        return Shading.sunlit(Color.WHITE, 1, roughness, FACING, FACING, TO_SUN).r();
    }

    private static Color plus(Color a, Color b) {
        return a.lerp(b, 0.5f).times(2);
    }

    private static Material.Builder glass() {
        return Material.builder().transmission(1).roughness(0);
    }

    @Test
    void theIndexOfRefractionAndTheSpecularColourSetTheReflectance() {
        sun();
        quad(Material.builder()
                .baseColor(CLAY)
                .roughness(0.5f)
                .ior(3)
                .specular(new Material.Specular(0.8f, Color.linear(1, 0.5f, 2)))
                .build());

        Color reflectance = Color.linear(1, 0.5f, 2).times(0.25f * 0.8f);
        float lambert = (float) (TO_SUN.z / Math.PI);
        shoot().showsInMiddle(plus(CLAY.times((1 - reflectance.b()) * lambert), reflectance.times(lobe(0.5))));
    }

    @Test
    void aClearcoatAddsItsOwnHighlightAndDimsWhatIsUnderIt() {
        sun();
        Asset<TextureData> half = add(TextureData.rgba8(1, 1, new byte[] {-1, (byte) 128, 0, -1}));
        quad(Material.builder()
                .baseColor(CLAY)
                .roughness(1)
                .clearcoat(new Material.Clearcoat(1, 0.8f, 1))
                .texture(Material.Slot.CLEARCOAT_ROUGHNESS, half)
                .build());

        Color base = Shading.sunlit(CLAY, 0, 1, FACING, FACING, TO_SUN);
        shoot().showsInMiddle(base.lerp(Color.WHITE.times(lobe(0.8 * 128 / 255)), 0.04f));
    }

    @Test
    void sheenFollowsTheCharlieDistribution() {
        world.spawn(Transform.at(0.96f, 0, 0.28f).lookingAt(0, 0, 0), new Sun(Color.WHITE, 20));
        quad(Material.builder()
                .baseColor(Color.BLACK)
                .specular(new Material.Specular(0, Color.WHITE))
                .sheen(new Material.Sheen(CLAY, 0.8f))
                .build());

        // The half vector is (0.6, 0, 0.8), and head on the visibility is a quarter.
        double distribution = (2 + 1 / 0.64) * Math.pow(0.6, 1 / 0.64) / (2 * Math.PI);
        shoot().showsInMiddle(CLAY.times((float) (20 * 0.28 * distribution / 4)));
    }

    @Test
    void aVolumeAbsorbsByBeersLawAndThickensWithItsEntity() {
        settings.set(Feature.REFRACTION, true);
        unlitQuad(-1, Color.WHITE);
        // The quad's scale of 2 makes this a metre thick, which is two attenuation distances.
        quad(glass().volume(new Material.Volume(0.5f, 0.5f, Color.linear(1, 0.7f, 0.4f)))
                .build());

        shoot().showsInMiddle(Color.linear(1, 0.49f, 0.16f).times(0.96f));
    }

    @Test
    void aThickSlabShiftsWhatIsBehindItBySnellsLaw() {
        settings.set(Feature.REFRACTION, true);
        environment.sky(Sky.solid(Color.BLACK));
        world.spawn(placed(1, 0, -2, 2, 2, 1), Mesh.of(Meshes.QUAD, Materials.UNLIT));
        Material slab = glass().volume(new Material.Volume(0.5f, Float.POSITIVE_INFINITY, Color.WHITE))
                .build();
        world.spawn(
                new Transform(new Vector3f(), new Quaternionf().rotationY(0.7f), new Vector3f(2)),
                Mesh.of(Meshes.QUAD, add(slab)));

        Picture picture = shoot();

        double shift = Math.sin(0.7 - Math.asin(Math.sin(0.7) / 1.5));
        int edge = (int) Math.round(SIZE / 2.0 * (1 + shift));
        assertThat(picture.rgb(edge - 2, 32)).isZero();
        assertThat(picture.rgb(edge + 1, 32) & 0xff).isGreaterThan(240);
    }

    @Test
    void roughGlassBlursAndWithoutRefractionGlassIsBlended() {
        environment.sky(Sky.solid(Color.BLACK));
        world.spawn(placed(1, 0, -2, 2, 2, 1), Mesh.of(Meshes.QUAD, Materials.UNLIT));
        quad(glass().roughness(0.9f).build());
        shoot().shows(30, 32, Color.BLACK).shows(33, 32, Color.WHITE.times(0.96f));

        settings.set(Feature.REFRACTION, true);
        Picture blurred = shoot();
        assertThat(blurred.rgb(30, 32) & 0xff).isBetween(100, 190);
        assertThat(blurred.rgb(33, 32) & 0xff).isBetween(190, 230);
    }
}
