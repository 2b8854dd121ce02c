package dev.basalt.mixer.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.basalt.asset.Asset;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Falloff;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Reverb;
import dev.basalt.audio.ReverbZone;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.audio.internal.shared.Occlusion;
import dev.basalt.camera.Camera;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpaceTest {
    @AutoClose
    private final Studio studio = new Studio();

    private final World world = studio.world;

    private long toneAt(double hertz, float x, float y, float z) {
        return world.spawn(Transform.at(x, y, z), Sound.loop(studio.tone(hertz)));
    }

    private void glide(long entity, float speed) {
        studio.app.add(
                Stage.UPDATE,
                "glide " + entity,
                w -> w.query(TransformMut.class).get(entity).translate(0, 0, speed / 60));
    }

    @Test
    void aSoundIsHeardOnItsSideAndTurningRoundSwapsThem() {
        toneAt(400, -2, 0, 0);
        toneAt(600, 2, 0, 0);
        toneAt(800, 0, 0, -2);
        studio.run(0.3);
        world.insert(studio.listener, new Transform().rotated(0, 1, 0, Maths.PI).scaled(3));
        studio.run(0.3);

        Recording left = studio.left().during(0.1, 0.3), right = studio.right().during(0.1, 0.3);
        assertThat(left.amplitude(400))
                .isGreaterThan(8 * right.amplitude(400))
                .isCloseTo(right.amplitude(600), withinPercentage(1));
        assertThat(right.amplitude(600)).isGreaterThan(8 * left.amplitude(600));
        assertThat(left.amplitude(800)).isGreaterThan(0.05).isCloseTo(right.amplitude(800), withinPercentage(1));
        assertThat(studio.right().during(0.4, 0.6).amplitude(400)).isCloseTo(left.amplitude(400), withinPercentage(1));
    }

    @Test
    void withNoListenerTheCameraHearsAndAChildFollowsItsParent() {
        world.despawn(studio.listener);
        world.spawn(Transform.at(50, 0, 0), new Camera());
        long parent = world.spawn(Transform.at(47, 0, 0));
        world.spawn(new Parent(parent), Transform.at(1, 0, 0), Sound.loop(studio.tone(400)));
        studio.run(0.2);
        world.insert(parent, Transform.at(51, 0, 0));
        studio.run(0.3);

        assertThat(studio.left().during(0.1, 0.2).rms())
                .isGreaterThan(0.05)
                .isGreaterThan(8 * studio.right().during(0.1, 0.2).rms());
        assertThat(studio.right().during(0.3, 0.5).rms())
                .isGreaterThan(8 * studio.left().during(0.3, 0.5).rms());
    }

    @ParameterizedTest
    @CsvSource({
        "INVERSE,1,1.5,1",
        "INVERSE,1,4,0.5",
        "INVERSE,1,20,0.1",
        "INVERSE,2,6,0.2",
        "INVERSE,1,40,0.025",
        "INVERSE,1,42,0",
        "LINEAR,1,12,0.75",
        "LINEAR,1,40,0.05",
        "LINEAR,0.5,22,0.75",
        "EXPONENTIAL,2,8,0.0625",
        "EXPONENTIAL,0.5,8,0.5"
    })
    void distanceAttenuatesByTheModelsFormula(Falloff.Model model, float rolloff, float distance, double gain) {
        world.spawn(Transform.at(0, 0, -distance), Sound.loop(studio.tone(400)).falloff(Falloff.NONE));
        world.spawn(
                Transform.at(0, 0, -distance),
                Sound.loop(studio.tone(600)).falloff(new Falloff(model, 2, 42, rolloff)));
        studio.run(0.2);

        Recording mix = studio.left().during(0.1, 0.2);
        assertThat(mix.amplitude(600) / mix.amplitude(400)).isCloseTo(gain, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"0,1", "25,1", "60,0.6", "100,0.2", "180,0.2"})
    void aConeFallsOffBetweenItsAngles(float degreesAway, double gain) {
        toneAt(400, 0, 0, -1);
        world.spawn(
                Transform.at(0, 0, -1).rotated(0, 1, 0, Maths.radians(180 + degreesAway)),
                Sound.loop(studio.tone(600)).cone(Maths.radians(60), Maths.PI, 0.2f));
        studio.run(0.2);

        Recording mix = studio.left().during(0.1, 0.2);
        assertThat(mix.amplitude(600) / mix.amplitude(400)).isCloseTo(gain, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"30,0,1", "-30,0,1", "0,20,1", "0,-20,1", "50,-15,1", "30,0,0.5", "30,0,0"})
    void dopplerFollowsItsFormula(float sourceTowards, float listenerAway, float factor) {
        glide(
                world.spawn(
                        Transform.at(0, 0, -60),
                        Sound.loop(studio.tone(1000)).falloff(Falloff.NONE).doppler(factor)),
                sourceTowards);
        glide(studio.listener, listenerAway);
        studio.run(0.5);

        double expected = 1000 * (343.3 - factor * listenerAway) / (343.3 - factor * sourceTowards);
        assertThat(studio.left().during(0.1, 0.5).frequency()).isCloseTo(expected, within(0.1));
    }

    @Test
    void aTeleportShiftsNothing() {
        long source = world.spawn(
                Transform.at(0, 0, -60), Sound.loop(studio.tone(1000)).falloff(Falloff.NONE));
        studio.at(12, () -> world.query(TransformMut.class).get(source).teleport(0, 0, -57));
        studio.run(0.4);
        assertThat(studio.left().during(0.1, 0.4).frequency()).isCloseTo(1000, within(0.1));
    }

    @Test
    void aMoveOfTheOriginIsNotHeard() {
        toneAt(400, 0, 0, -2);
        world.spawn(new Local(), Transform.at(0, 0, -2), Sound.loop(studio.tone(600)));
        studio.audio.play(studio.tone(800), new Vector3f(0, 0, -2));
        studio.at(12, () -> {
            studio.audio.play(studio.tone(1000), new Vector3f(0, 0, -2));
            world.moveOrigin(1024, 0, 1);
        });
        studio.run(0.4);

        double before = studio.left().during(0.05, 0.15).amplitude(400);
        for (int hertz = 400; hertz <= 800; hertz += 200) {
            assertThat(studio.left().during(0.1, 0.4).amplitude(hertz)).isCloseTo(before, withinPercentage(0.5));
        }
        assertThat(studio.left().during(0.3, 0.4).amplitude(1000)).isCloseTo(before, withinPercentage(0.5));
    }

    @Test
    void hrtfDelaysTheFarEarAndTellsFrontFromBack() {
        studio.settings(settings -> settings.hrtf(AudioSettings.Hrtf.ON));
        var click = studio.assets.add("click", Studio.mono(48_000, 0.02, t -> t == 0.01 ? 0.8 : 0));
        studio.run(0.1);
        assertThat(studio.mixer.hrtf()).isTrue();
        studio.audio.play(click, new Vector3f(1, 0, 0));
        studio.run(0.1);
        long source = toneAt(4000, 0, 0, -1);
        studio.run(0.2);
        world.insert(source, Transform.at(0, 0, 1));
        studio.run(0.2);

        // Sound takes about 0.7 ms to go round a head.
        double delay = studio.left().onsets().get(0) - studio.right().onsets().get(0);
        assertThat(delay).isBetween(0.0004, 0.001);
        assertThat(studio.left().during(0.3, 0.4).rms())
                .isGreaterThan(1.3 * studio.left().during(0.5, 0.6).rms());
    }

    @Test
    void aStereoSoundIsPlacedWholeOrKeepsItsImage() {
        float[] low = Studio.samples(44_100, 1, Studio.sine(400)), high = Studio.samples(44_100, 1, Studio.sine(600));
        float[] both = new float[2 * low.length];
        for (int i = 0; i < both.length; i++) both[i] = (i % 2 == 0 ? low : high)[i / 2];
        Sound stereo = Sound.loop(studio.assets.add("stereo", SoundData.of(SoundData.Format.of(44_100, 2), both)));
        long source = world.spawn(Transform.at(1, 0, 0), stereo);
        studio.run(0.2);
        world.insert(source, stereo.flat());
        studio.run(0.2);

        Recording placed = studio.right().during(0.1, 0.2), flat = studio.left().during(0.3, 0.4);
        assertThat(placed.amplitude(400)).isGreaterThan(0.1).isCloseTo(placed.amplitude(600), withinPercentage(1));
        assertThat(studio.left().during(0.1, 0.2).rms()).isLessThan(placed.rms() / 8);
        assertThat(flat.amplitude(400)).isCloseTo(Studio.LEVEL, within(0.002));
        assertThat(flat.amplitude(600)).isLessThan(1e-4);
    }

    @Test
    void surroundFoldsDownToStereo() {
        float[] samples = new float[6 * 48_000];
        for (int i = 0; i < samples.length; i++) {
            int frame = i / 6;
            samples[i] = (float) Studio.sine(200 + 100 * (i % 6)).applyAsDouble(frame / 48_000.0) / 2;
        }
        studio.audio.play(studio.assets.add("5.1", SoundData.of(SoundData.Format.of(48_000, 6), samples)));
        studio.run(0.2);

        double[] left = {1, 0, 0.707, 0, 0.707, 0}, right = {0, 1, 0.707, 0, 0, 0.707};
        for (int channel = 0; channel < 6; channel++) {
            assertThat(8 * studio.left().during(0.1, 0.2).amplitude(200 + 100 * channel))
                    .isCloseTo(left[channel], within(0.002));
            assertThat(8 * studio.right().during(0.1, 0.2).amplitude(200 + 100 * channel))
                    .isCloseTo(right[channel], within(0.002));
        }
    }

    private Asset<SoundData> burst() {
        var random = new Random(3);
        // Low-passed, since high tones are meant to die sooner.
        double[] level = {0};
        return studio.assets.add(
                "burst", Studio.mono(48_000, 0.1, t -> level[0] += 0.1 * (random.nextDouble(-1.5, 1.5) - level[0])));
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 2.5f})
    void aReverbTailFallsSixtyDecibelsInItsDecayTime(float decay) {
        world.spawn(ReverbZone.sphere(5, new Reverb(decay, 0.8f, 0, 0.01f)));
        studio.audio.play(burst(), new Vector3f(0, 0, -1));
        studio.run(1);

        Recording mix = studio.left();
        double fallen = 20
                * Math.log10(mix.during(0.2, 0.45).rms() / mix.during(0.7, 0.95).rms());
        assertThat(60 * 0.5 / fallen).isCloseTo(decay, withinPercentage(12));
    }

    @ParameterizedTest
    @CsvSource({"0,0,true", "20,0,true", "0,20,true", "20,22,false"})
    void aZoneRingsWhenItHoldsTheSoundOrTheListener(float listenerX, float soundX, boolean rings) {
        // Turned, so that its long side does not reach along X.
        world.spawn(new Transform().rotated(0, 1, 0, Maths.HALF_PI), ReverbZone.box(50, 4, 6, Reverb.CAVE));
        world.insert(studio.listener, Transform.at(listenerX, 0, 0));
        studio.audio.play(burst(), new Vector3f(soundX, 0, -1));
        studio.run(0.6);

        assertThat(studio.left().during(0, 0.1).rms()
                        + studio.right().during(0, 0.1).rms())
                .isGreaterThan(0.005);
        assertThat(studio.left().during(0.3, 0.6).rms())
                .satisfies(tail -> assertThat(rings ? tail > 0.001 : tail == 0).isTrue());
    }

    @Test
    void theSmallerOfTwoZonesIsHeardAmongMany() {
        for (int i = 1; i < 10; i++) world.spawn(Transform.at(100f * i, 0, 0), ReverbZone.sphere(5, Reverb.CAVE));
        world.spawn(ReverbZone.sphere(50, Reverb.CAVE));
        world.spawn(ReverbZone.sphere(3, Reverb.ROOM));
        studio.audio.play(burst(), new Vector3f(0, 0, -1));
        studio.run(1);

        assertThat(studio.left().during(0.12, 0.2).rms()).isGreaterThan(0.002);
        assertThat(studio.left().during(0.8, 1).rms()).isLessThan(2e-5);
    }

    @Test
    void aWallTakesMoreOfTheHighTonesThanTheLow() {
        float[] blocked = {0};
        world.setResource((Occlusion) (ears, listener, sound, source, layers) -> blocked[0]);
        toneAt(200, 0, 0, -1);
        toneAt(6000, 0, 0, -1);
        world.spawn(Transform.at(0, 0, -1), Sound.loop(studio.tone(5000)).muffling(0));
        studio.run(0.2);
        blocked[0] = 1;
        studio.run(0.8);

        Recording clear = studio.left().during(0.1, 0.2), dull = studio.left().during(0.9, 1);
        assertThat(dull.amplitude(200) / clear.amplitude(200)).isCloseTo(0.35, within(0.02));
        assertThat(dull.amplitude(6000) / clear.amplitude(6000)).isLessThan(0.07);
        assertThat(dull.amplitude(5000) / clear.amplitude(5000)).isCloseTo(1, within(0.01));
    }

    @Test
    void aMuffledSoundYieldsItsVoiceAndWinsItBackWhenTheWallGoes() {
        boolean[] wall = {true};
        world.setResource((Occlusion) (ears, listener, sound, source, layers) -> wall[0] && sound.x() < 0 ? 1 : 0);
        studio.settings(settings -> settings.voices(1));
        long near = toneAt(400, -2, 0, 0), far = toneAt(600, 3, 0, 0);
        studio.run(0.2);
        assertThat(List.of(near, far).stream().map(studio.mixer::state))
                .containsExactly(Mixer.State.VIRTUAL, Mixer.State.AUDIBLE);
        wall[0] = false;
        studio.run(1);
        assertThat(List.of(near, far).stream().map(studio.mixer::state))
                .containsExactly(Mixer.State.AUDIBLE, Mixer.State.VIRTUAL);
    }

    @Test
    void aSoundAtTheListenerOrScaledToNothingStillPlays() {
        world.insert(studio.listener, new Transform().scaled(0));
        world.spawn(new Transform().scaled(0), Sound.loop(studio.tone(400)).cone(1, 2, 0));
        world.spawn(new Transform().scaled(0), new ReverbZone());
        studio.run(0.2);
        assertThat(studio.left().during(0.1, 0.2).amplitude(400)).isBetween(0.1, 0.25);
    }
}
