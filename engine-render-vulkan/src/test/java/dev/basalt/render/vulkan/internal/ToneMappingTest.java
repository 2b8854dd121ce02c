package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.graphics.AutoExposure;
import dev.basalt.graphics.ColorGrading;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.PostProcessing;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.ToneMapping;
import org.junit.jupiter.api.Test;

class ToneMappingTest extends StudioTest {
    private PostProcessing look() {
        return world.resource(PostProcessing.class);
    }

    private Picture shootSky(Color light) {
        environment.sky(Sky.solid(light));
        return shoot();
    }

    @Test
    void acesFollowsItsFitOnGreysAndNeverClipsEarly() {
        settings.toneMapping(ToneMapping.ACES);
        // Each matrix's rows add up to 1, so a grey meets only the curve.
        for (float grey : new float[] {0.02f, 0.18f, 1, 4}) {
            double v = grey / 0.6;
            float shown = (float) ((v * (v + 0.0245786) - 0.000090537) / (v * (0.983729 * v + 0.432951) + 0.238081));
            shootSky(Color.WHITE.times(grey)).showsInMiddle(Color.WHITE.times(shown));
        }
        Color fire = Pixels.at(shootSky(Color.linear(30, 0, 0)), 5, 5);
        assertThat(fire.g())
                .as("a very bright red turns towards yellow")
                .isGreaterThan(fire.b())
                .isGreaterThan(0.3f);
    }

    @Test
    void gradingFollowsItsFormulas() {
        Color light = Color.linear(0.4f, 0.2f, 0.1f);
        float luminance = 0.2126f * 0.4f + 0.7152f * 0.2f + 0.0722f * 0.1f;
        look().grading(ColorGrading.NONE.saturation(0));
        shootSky(light).showsInMiddle(Color.WHITE.times(luminance));
        look().grading(ColorGrading.NONE.contrast(2));
        shoot().showsInMiddle(light.times(luminance / 0.18f));
        look().grading(ColorGrading.NONE.vignette(0.5f));
        shoot().showsInMiddle(light).shows(0, 0, light.times(0.523f));

        look().grading(ColorGrading.NONE.tones(Color.BLUE, Color.GREEN, Color.RED));
        shootSky(Color.WHITE.times(0.02f)).showsInMiddle(Color.BLUE.times(0.02f));
        shootSky(Color.WHITE.times(0.18f)).showsInMiddle(Color.GREEN.times(0.18f));
        shootSky(Color.WHITE.times(1.1f)).showsInMiddle(Color.RED);

        look().grading(ColorGrading.NONE.whiteBalance(0.5f, 0));
        Color warm = Pixels.at(shootSky(Color.WHITE.times(0.3f)), 5, 5);
        assertThat(warm.r()).isGreaterThan(1.3f * warm.b());
        assertThat(0.2126f * warm.r() + 0.7152f * warm.g() + 0.0722f * warm.b()).isCloseTo(0.3f, within(0.005f));
    }

    @Test
    void aTableMapsDisplayedColoursAndOneOfTheWrongShapeIsLeftOut() {
        Asset<TextureData> rotated =
                add(TextureData.of(64, 8, (x, y) -> Color.srgb(y / 7f, (x >> 3) / 7f, x % 8 / 7f)));
        look().grading(ColorGrading.NONE.table(rotated));
        shootSky(Color.srgb(0xd08030)).showsInMiddle(Color.srgb(0x8030d0));
        look().grading(ColorGrading.NONE.table(add(TextureData.of(8, 8, (x, y) -> Color.RED))));
        shoot().showsInMiddle(Color.srgb(0xd08030));
    }

    @Test
    void meteringJumpsToMiddleGreyAndThenAdaptsInItsOwnTime() {
        look().autoExposure(new AutoExposure(0.01f, 4, 0.1f));
        shootSky(Color.WHITE.times(8)).showsInMiddle(Color.WHITE.times(0.18f));

        environment.sky(Sky.solid(Color.WHITE.times(2)));
        for (int i = 0; i < 5; i++) app.frame();
        // Six frames are one time constant, after which 1 / e of the two stops is left.
        shoot().showsInMiddle(Color.WHITE.times(0.18f * (float) Math.pow(0.25, 1 / Math.E)));

        look().autoExposure(new AutoExposure(0.01f, 4, 0));
        shootSky(Color.WHITE.times(0.01f)).showsInMiddle(Color.WHITE.times(0.04f));
        shootSky(Color.BLACK).showsInMiddle(Color.BLACK);
    }

    @Test
    void bloomSpreadsLightEvenlyAndMakesNone() {
        settings.set(Feature.BLOOM, true);
        look().bloom(0.5f);
        shootSky(Color.GRAY).showsInMiddle(Color.GRAY).shows(0, 0, Color.GRAY);

        world.spawn(placed(0, 0, 0, 0.25f, 0.25f, 1), Mesh.of(Meshes.QUAD, Materials.UNLIT));
        Picture glow = shootSky(Color.BLACK);
        assertThat(Pixels.mean(glow, Color::r)).isCloseTo(1 / 64.0, withinPercentage(3));
        assertThat(Pixels.centre(glow, Color::r).distance(32, 32)).isLessThan(0.1f);
        assertThat(Pixels.at(glow, 38, 32).r())
                .isGreaterThan(Pixels.at(glow, 43, 32).r());
        assertThat(Pixels.at(glow, 43, 32).r()).isPositive();
    }
}
