package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Materials;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Snapshot;
import dev.basalt.effects.Curve;
import dev.basalt.effects.EmitterShape;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.effects.ParticleEffects;
import dev.basalt.effects.Particles;
import dev.basalt.effects.ParticlesMut;
import dev.basalt.graphics.Ambient;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.Sky;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import dev.basalt.window.Window;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ParticlesTest extends StudioTest {
    /** The mean of the round particle's profile over its square. */
    private static final double DISC = Math.PI / 12;

    @BeforeEach
    void inTheDark() {
        environment.sky(Sky.solid(Color.BLACK));
        settings.set(Feature.PARTICLES, true);
    }

    private static ParticleEffect.Builder glowing(float light) {
        return ParticleEffect.builder()
                .blend(ParticleEffect.Blend.GLOW)
                .color(Color.WHITE.times(light))
                .size(0.25f)
                .lifetime(10, 10);
    }

    private long emit(ParticleEffect.Builder effect, float x, float y) {
        return world.spawn(Transform.at(x, y, 0), Particles.of(add(effect.build())));
    }

    private Picture after(int ticks) {
        for (int i = 0; i < ticks; i++) app.tick();
        return shoot();
    }

    /** How many particles of that light and size the picture holds. */
    private static double count(Picture picture, double light, double size) {
        return Pixels.mean(picture, Color::g) * 4 / (light * size * size * DISC);
    }

    @Test
    void aParticleFliesAsItsEquationOfMotionSays() {
        emit(glowing(1).burst(0, 1).speed(3, 3).gravity(4).drag(0.8f).wind(1, 0, 0), -0.7f, -0.5f);
        double y = -0.5;
        double speed = 3;
        for (int step = 1; step <= 100_000; step++) {
            speed += (-4 - 0.8 * speed) * 1e-5;
            y += speed * 1e-5;
            if (step % 25_000 != 0) continue;
            Vector2f seen = Pixels.centre(after(15), Color::g);
            assertThat(seen.distance(Pixels.of(world, -0.7f + step * 1e-5f, (float) y, 0)))
                    .isLessThan(0.1f);
        }
    }

    @Test
    void curvesSetSizeAndColourOverLifeUntilItEnds() {
        emit(
                ParticleEffect.builder()
                        .burst(0, 1)
                        .size(Curve.from(0.2f).to(0.25f, 1.2f).to(1, 0.6f))
                        .color(Curve.of(Color.RED, Color.GREEN, Color.BLUE)),
                0,
                0);
        Picture early = after(15).showsInMiddle(Color.linear(0.5f, 0.5f, 0));
        assertThat(count(early, 0.5, 1.2)).isCloseTo(1, within(0.02));
        Picture middle = after(15).showsInMiddle(Color.GREEN);
        assertThat(count(middle, 1, 1)).isCloseTo(1, within(0.02));
        assertThat(after(31).count(Color.BLACK)).isEqualTo(SIZE * SIZE);
    }

    @Test
    void aHundredThousandAreAllDrawnWhileTheirRingGrows() {
        world.insert(camera, Camera.orthographic(2));
        // Few and faint enough in each pixel that half floats add them up.
        world.resource(Window.class).size(256, 256);
        emit(glowing(0.15f).size(0.02f).rate(100_000).lifetime(1, 1).shape(EmitterShape.box(1.9f, 1.9f, 0)), 0, 0);
        int ticks = 0;
        for (int more : new int[] {3, 9, 18, 30, 45}) {
            ticks += more;
            assertThat(count(after(more), 0.15, 0.02))
                    .isCloseTo(100_000 * Math.min(1, ticks / 60.0), withinPercentage(4));
        }
    }

    @Test
    void eachShapeSpreadsBirthsEvenly() {
        world.insert(camera, Transform.at(0, 5, 0).rotated(1, 0, 0, -Maths.HALF_PI));
        // The mean square of the distance from the axis, over that of the radius.
        Map<EmitterShape, Double> spreads = Map.of(
                EmitterShape.box(1.6f, 1, 1.6f), 2 / 3.0,
                EmitterShape.sphere(0.8f), 2 / 5.0,
                EmitterShape.shell(0.8f), 2 / 3.0,
                EmitterShape.disc(0.8f), 1 / 2.0,
                EmitterShape.ring(0.8f), 1.0);
        spreads.forEach((shape, expected) -> {
            emit(
                    glowing(0.01f)
                            .size(0.08f)
                            .burst(0, 3000)
                            .lifetime(0.03f, 0.03f)
                            .shape(shape),
                    0,
                    0);
            Picture picture = after(1);
            double moment = 0;
            for (int y = 0; y < SIZE; y++) {
                for (int x = 0; x < SIZE; x++) {
                    moment += Pixels.at(picture, x, y).g() * new Vector2f(x, y).distanceSquared(31.5f, 31.5f);
                }
            }
            assertThat(moment / (Pixels.mean(picture, Color::g) * SIZE * SIZE) / Math.pow(0.8 * 32, 2))
                    .as(shape.toString())
                    .isCloseTo(expected, within(0.03));
            app.tick();
        });
    }

    @Test
    void softParticlesFadeNearASurfaceAndHideBehindIt() {
        world.spawn(
                placed(0, 0, -0.25f, 2, 2, 1),
                Mesh.of(Meshes.QUAD, Materials.UNLIT).tint(Color.BLACK));
        long puff = emit(glowing(1).burst(0, 1).size(1).softness(1).anchor(ParticleEffect.Anchor.EMITTER), 0, 0);
        after(1).showsInMiddle(Color.WHITE.times(0.25f));
        world.insert(puff, Transform.at(0, 0, 2));
        after(1).showsInMiddle(Color.WHITE);
        world.insert(puff, Transform.at(0, 0, -1));
        after(1).showsInMiddle(Color.BLACK);
    }

    @Test
    void particlesPauseWithTheGameOutliveTheirEmitterAndComeBackAfterARestore() {
        long emitter = emit(glowing(0.05f).rate(30).lifetime(1, 1).speed(0.8f, 0.8f), 0, -0.5f);
        Picture half = after(31);
        assertThat(count(half, 0.05, 0.25)).isCloseTo(15, within(0.4));
        Snapshot saved = world.snapshot();
        app.frame();
        assertThat(shoot().pixels()).isEqualTo(half.pixels());

        world.query(ParticlesMut.class).get(emitter).burst(5);
        assertThat(count(after(0), 0.05, 0.25)).isCloseTo(20, within(0.5));
        world.despawn(emitter);
        assertThat(count(after(20), 0.05, 0.25)).isCloseTo(20, within(0.5));
        assertThat(after(41).count(Color.BLACK)).isEqualTo(SIZE * SIZE);

        world.restore(saved);
        Picture restored = shoot();
        assertThat(count(restored, 0.05, 0.25)).isCloseTo(15, within(0.4));
        assertThat(Pixels.centre(restored, Color::g).distance(Pixels.centre(half, Color::g)))
                .isLessThan(0.1f);
    }

    @Test
    void aMoveOfTheOriginShowsInNoFrame() {
        emit(glowing(0.05f).rate(30).lifetime(1, 1).speed(0.8f, 0.8f), 0, -0.5f);
        Picture before = after(91);
        world.moveOrigin(64, -32, 0);
        assertThat(shoot().pixels()).isEqualTo(before.pixels());
        // A steady stream looks the same whole lifetimes later, when all of it was born after the move.
        assertThat(Pixels.centre(after(120), Color::g).distance(Pixels.centre(before, Color::g)))
                .isLessThan(0.3f);
    }

    @Test
    void aSheetPlaysItsFramesAndLitParticlesTakeTheAmbientLight() {
        List<Color> frames = List.of(Color.RED, Color.GREEN, Color.BLUE, Color.WHITE);
        Asset<TextureData> sheet = add(TextureData.of(16, 16, (x, y) -> frames.get(x / 8 + y / 8 * 2)));
        environment.ambient(new Ambient(Color.GRAY, Color.GRAY));
        emit(
                ParticleEffect.builder()
                        .burst(0, 1)
                        .size(1)
                        .lifetime(0.8f, 0.8f)
                        .texture(sheet)
                        .frames(2, 2)
                        .blend(ParticleEffect.Blend.LIT),
                0,
                0);
        for (int i = 0; i < 4; i++) {
            after(i == 0 ? 6 : 12).showsInMiddle(frames.get(i).times(Color.GRAY.r()));
        }
    }

    @Test
    void rainAndSnowFallWhereverTheCameraIs() {
        environment.ambient(new Ambient(Color.WHITE, Color.WHITE));
        world.insert(camera, new Camera());
        for (Asset<ParticleEffect> weather : List.of(ParticleEffects.RAIN, ParticleEffects.SNOW)) {
            long sky = world.spawn(Particles.of(weather));
            double here = Pixels.mean(after(1), Color::g);
            assertThat(here).as(weather.path()).isGreaterThan(0.005);
            world.insert(camera, Transform.at(weather.equals(ParticleEffects.RAIN) ? 900 : -900, 70, 0));
            assertThat(Pixels.mean(after(1), Color::g)).isCloseTo(here, withinPercentage(25));
            world.despawn(sky);
            assertThat(after(500).count(Color.BLACK)).isEqualTo(SIZE * SIZE);
        }
    }
}
