package dev.basalt.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.World;
import dev.basalt.graphics.ColorGrading;
import dev.basalt.graphics.CustomPass;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class EffectsTest {
    private static App headless() {
        return App.start(unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS));
    }

    @Test
    void simulatedEffectsExpireByTicksAndLocalOnesByFrames() {
        try (App app = headless()) {
            World world = app.world();
            long[] simulated = {
                world.spawn(new Decal().despawnAfter(0.5f, 0)), world.spawn(new Particles().despawnAfter(0.5f))
            };
            long[] local = {
                world.spawn(new Local(), new Decal().despawnAfter(0.5f, 0)),
                world.spawn(new Local(), new Particles().despawnAfter(0.5f))
            };
            long lasting = world.spawn(new Decal());
            for (int i = 0; i < 30; i++) app.tick();
            assertThat(LongStream.of(simulated)).allMatch(world::isAlive);
            app.tick();
            assertThat(LongStream.of(simulated)).noneMatch(world::isAlive);
            assertThat(LongStream.of(local)).allMatch(world::isAlive);

            long hash = world.hash();
            for (int i = 0; i < 32; i++) app.frame();
            assertThat(LongStream.of(local)).noneMatch(world::isAlive);
            assertThat(world.hash()).isEqualTo(hash);
            assertThat(world.get(lasting, Decal.class).age()).isCloseTo(31 / 60.0, within(1e-6));
        }
    }

    @Test
    void aBuilderCopiesEveryValue() {
        ParticleEffect effect = ParticleEffect.builder()
                .rate(1)
                .burst(2, 3)
                .repeatEvery(4)
                .lifetime(5, 6)
                .shape(EmitterShape.ring(7))
                .speed(8, 9)
                .spread(0.1f)
                .outwardSpeed(10)
                .prewarmed(true)
                .anchor(ParticleEffect.Anchor.EMITTER)
                .gravity(11)
                .wind(12, 13, 14)
                .drag(15)
                .swirl(16, 17)
                .spin(18)
                .size(Curve.of(19f, 20f))
                .sizeVariation(0.2f)
                .color(Color.RED)
                .texture(Asset.texture("a.png"))
                .frames(21, 22)
                .blend(ParticleEffect.Blend.LIT)
                .facing(ParticleEffect.Facing.UP)
                .stretch(23)
                .softness(24)
                .build();
        assertThat(effect.toBuilder().build()).isEqualTo(effect);
    }

    @Test
    void badValuesAreNamed() {
        assertThatThrownBy(() -> ParticleEffect.builder().lifetime(2, 1).build())
                .hasMessageContaining("greatest lifetime must be from 2.0");
        assertThatThrownBy(() -> ParticleEffect.builder().spread(30).build()).hasMessageContaining("in radians");
        assertThatThrownBy(() -> ParticleEffect.builder()
                        .anchor(ParticleEffect.Anchor.CAMERA)
                        .build())
                .hasMessageContaining("need a box");
        assertThatThrownBy(() -> Curve.from(1f).to(0.5f, 2f).to(0.2f, 3f))
                .hasMessageContaining("from 0.5 to 1.0, but is 0.2");
        assertThatThrownBy(() -> EmitterShape.sphere(Float.NaN)).hasMessageContaining("emitter's size");
        assertThatThrownBy(() -> ColorGrading.NONE.whiteBalance(6500, 0))
                .hasMessageContaining("temperature must be from -1.0 to 1.0");
        CustomPass pass = CustomPass.effect("glow", Asset.shader("glow.glsl"));
        assertThatThrownBy(() -> pass.set("line width", 1))
                .hasMessageContaining("'glow' uses 'line width', which is no GLSL name");
        assertThatThrownBy(() -> pass.writes("depth", 1)).hasMessageContaining("cannot make an image called depth");
        try (App app = headless()) {
            assertThatThrownBy(() -> app.world().spawn(new Water().waves(1, 0))).hasMessageContaining("waveLength");
        }
    }

    @Test
    void wavesAverageToTheEntitysLevelAndHaveAboutTheirStatedHeight() {
        try (App app = headless()) {
            WaterView sea = app.world().query(WaterView.class).get(app.world().spawn(new Water().waves(2, 20)));
            Random random = new Random(1);
            double[] heights = new double[20_000];
            Arrays.setAll(heights, i -> sea.heightAt(1e4 * random.nextDouble(), 1e4 * random.nextDouble(), 1e6 + i));
            assertThat(Arrays.stream(heights).average().orElseThrow()).isCloseTo(0, within(0.02));
            // Oceanographers' significant wave height is four standard deviations.
            double deviation =
                    Math.sqrt(Arrays.stream(heights).map(h -> h * h).average().orElseThrow());
            assertThat(4 * deviation).isCloseTo(2, withinPercentage(10));
        }
    }
}
