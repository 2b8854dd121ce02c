package dev.basalt.mixer.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.Pace;
import dev.basalt.asset.Asset;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Bus;
import dev.basalt.audio.Falloff;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Reverb;
import dev.basalt.audio.ReverbZone;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.audio.SoundMut;
import dev.basalt.audio.SoundView;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.World;
import java.util.Arrays;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts, stops, loops, seeks and fades, most of them for whole and for streamed sounds alike. */
class PlayingTest {
    /** The steepest step of a 100 Hz tone. Cutting one off at its peak would be 76 times as steep. */
    private static final double SMOOTH = Studio.LEVEL * 2 * Math.PI * 100 / Recording.RATE;

    @AutoClose
    private final Studio studio = new Studio();

    private final World world = studio.world;

    private SoundMut control(long entity) {
        return world.query(SoundMut.class).get(entity);
    }

    private Asset<SoundData> add(SoundData sound, boolean streamed) {
        return studio.assets.add("sound", streamed ? Studio.streamed(sound) : sound);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFlatSoundComesOutSampleForSampleAndOnlyOnce(boolean streamed) {
        float[] samples = Studio.samples(48_000, 0.7, t -> 0.3 * Math.cos(3000 * t) * (0.7 - t));
        long voice = studio.audio.play(add(SoundData.of(SoundData.Format.of(48_000, 1), samples), streamed));
        studio.run(0.5);
        assertThat(studio.mixer.state(voice)).isEqualTo(Mixer.State.AUDIBLE);
        assertThat(studio.mixer.seconds(voice)).isCloseTo(0.5 - Studio.LATENCY, within(1e-4));
        studio.run(0.5);
        assertThat(studio.mixer.state(voice)).isEqualTo(Mixer.State.STOPPED);

        assertThat(studio.left().during(Studio.LATENCY, 1).samples)
                .containsExactly(Arrays.copyOf(samples, 47_952), within(4e-5f));
    }

    @ParameterizedTest
    @CsvSource({"8000,1", "22050,0.5", "44100,1.5", "96000,1", "192000,2", "384000,1"})
    void anyRatePlaysAtItsPitch(int rate, float pitch) {
        world.spawn(Sound.loop(add(Studio.mono(rate, 0.1, Studio.sine(500)), rate > 50_000))
                .pitch(pitch));
        studio.run(0.4);
        Recording mix = studio.left().during(0.1, 0.4);
        assertThat(mix.frequency()).isCloseTo(500 * pitch, within(0.05));
        assertThat(mix.amplitude(500 * pitch)).isCloseTo(Studio.LEVEL, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"false,48000", "true,48000", "false,44100", "true,44100"})
    void aLoopHasNoClickAndLosesNoTime(boolean streamed, int rate) {
        // It wraps at a peak, and at no buffer's edge.
        long source = world.spawn(Sound.loop(add(
                Studio.mono(rate, 0.13, t -> Studio.LEVEL * Math.cos(200 * Math.PI * t)), streamed)));
        studio.run(1.5);
        assertThat(studio.mixer.seconds(source)).isCloseTo(1.5 - Studio.LATENCY, within(1e-4));

        Recording mix = studio.left().during(0.01, 1.5);
        assertThat(mix.steepest()).isLessThan(1.03 * SMOOTH);
        assertThat(mix.frequency()).isCloseTo(100, within(0.002));
    }

    @ParameterizedTest
    @ValueSource(strings = {"despawn", "remove", "disable", "stop", "pause", "mute", "seek", "hrtf"})
    void noWayOfStoppingClicks(String way) {
        long source = world.spawn(Sound.loop(add(
                Studio.mono(48_000, 1, t -> Studio.LEVEL * Math.cos(200 * Math.PI * t)), false)));
        studio.run(0.2);
        switch (way) {
            case "despawn" -> world.despawn(source);
            case "remove" -> world.remove(source, Sound.class);
            case "disable" -> world.setEnabled(source, false);
            case "stop" -> control(source).stop();
            case "pause" -> control(source).paused(true);
            case "mute" -> control(source).volume(0);
            case "seek" -> control(source).seek(0.505);
            default -> studio.settings(settings -> settings.hrtf(AudioSettings.Hrtf.ON));
        }
        studio.run(0.2);

        assertThat(studio.left().during(0.1, 0.4).steepest()).isLessThan(1.7 * SMOOTH);
        assertThat(studio.left().during(0.3, 0.4).peak())
                .isCloseTo(way.matches("seek|hrtf") ? Studio.LEVEL : 0, within(0.001));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void seekPitchAndPauseMoveBothClocksAndTheMix(boolean streamed) {
        long source = world.spawn(Sound.of(studio.timeline(streamed)).from(1));
        studio.run(0.2);
        control(source).seek(3);
        studio.run(0.2);
        control(source).pitch(2);
        studio.run(0.2);
        control(source).paused(true);
        studio.run(0.2);
        assertThat(studio.mixer.state(source)).isEqualTo(Mixer.State.PAUSED);
        control(source).paused(false);
        studio.run(0.2);

        assertThat(control(source).seconds()).isCloseTo(4, within(1e-9));
        assertThat(studio.mixer.seconds(source)).isCloseTo(4 - 2 * Studio.LATENCY, within(1e-4));
        Recording mix = studio.left();
        double[] expected = {1.1, 3.1, 3.4, 0, 3.8};
        for (int i = 0; i < expected.length; i++) {
            assertThat(10 * mix.samples[4848 + 9600 * i]).isCloseTo((float) expected[i], within(0.005f));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSourceThatHasEndedStaysSilentUntilItIsPlayedAgain(boolean streamed) {
        long source = world.spawn(Sound.of(add(Studio.mono(48_000, 0.1, Studio.sine(500)), streamed)));
        studio.run(0.05);
        assertThat(control(source).finished(studio.assets)).isFalse();
        studio.run(0.45);
        assertThat(control(source).finished(studio.assets)).isTrue();
        assertThat(studio.mixer.state(source)).isEqualTo(Mixer.State.STOPPED);
        control(source).seek(0);
        studio.run(0.3);

        assertThat(studio.left().onsets())
                .hasSize(2)
                .last()
                .satisfies(time -> assertThat(time).isCloseTo(0.501, within(0.001)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLoopThatIsTurnedOffFinishesItsLap(boolean streamed) {
        long source = world.spawn(Sound.loop(add(Studio.mono(48_000, 0.3, Studio.sine(500)), streamed)));
        studio.run(0.7);
        control(source).looping(false);
        studio.run(1);

        assertThat(studio.left().during(0.8, 0.9).peak()).isCloseTo(Studio.LEVEL, within(0.001));
        assertThat(studio.left().during(0.95, 1.7).peak()).isZero();
    }

    @Test
    void aCrossfadeKeepsItsPower() {
        long music = world.spawn(Sound.music(studio.tone(400)));
        studio.run(0.2);
        control(music).crossfade(add(Studio.mono(48_000, 1, Studio.sine(600)), true), 1);
        studio.run(1.2);

        Recording mix = studio.left();
        for (double t = 0.1; t < 1; t += 0.2) {
            Recording part = mix.during(0.2 + t - 0.025, 0.2 + t + 0.025);
            assertThat(part.amplitude(400) / Studio.LEVEL).isCloseTo(Math.cos(t * Math.PI / 2), within(0.02));
            assertThat(part.amplitude(600) / Studio.LEVEL).isCloseTo(Math.sin(t * Math.PI / 2), within(0.02));
        }
        assertThat(mix.during(1.3, 1.4).amplitude(400)).isLessThan(1e-4);
    }

    @Test
    void aSoundWithAFadeOutOutlivesItsEntityByThatLong() {
        long source = world.spawn(Sound.loop(studio.tone(400)).fadeOut(0.6f));
        studio.run(0.1);
        world.despawn(source);
        studio.run(0.8);

        assertThat(studio.left().during(0.375, 0.425).amplitude(400) / Studio.LEVEL)
                .isCloseTo(0.707, within(0.02));
        assertThat(studio.left().during(0.75, 0.9).peak()).isZero();
    }

    @Test
    void aHandleControlsItsOwnVoice() {
        long low = studio.audio.play(Sound.loop(studio.tone(400))),
                high = studio.audio.play(Sound.loop(studio.tone(1000)));
        studio.audio.volume(low, 0.5f);
        studio.audio.pitch(low, 1.5f);
        studio.run(0.2);
        studio.audio.stop(high);
        studio.run(0.2);

        assertThat(studio.left().during(0.1, 0.2).amplitude(1000)).isCloseTo(Studio.LEVEL, within(0.002));
        assertThat(studio.left().during(0.3, 0.4).amplitude(600)).isCloseTo(Studio.LEVEL / 2, within(0.002));
        assertThat(studio.left().during(0.3, 0.4).amplitude(1000)).isLessThan(1e-4);
    }

    @Test
    void equalCallsInOneTickAddUp() {
        Sound quiet = Sound.of(studio.tone(400)).volume(0.5f);
        studio.at(1, () -> assertThat(studio.audio.play(quiet)).isEqualTo(studio.audio.play(quiet)));
        studio.run(0.2);
        assertThat(studio.left().during(0.1, 0.2).amplitude(400)).isCloseTo(Studio.LEVEL, within(0.002));
    }

    @Test
    void theWorldsSoundsFollowItsPaceAndLocalOnesDoNot() {
        long simulated = world.spawn(Sound.loop(studio.tone(400)));
        long local = world.spawn(new Local(), Sound.loop(studio.tone(1000)));
        for (int frame = 0; frame < 60; frame++) {
            world.resource(Pace.class).timeScale(0.5f).paused(frame >= 30);
            studio.app.advance(10_000_000);
        }
        assertThat(studio.mixer.seconds(simulated))
                .isCloseTo(world.query(SoundView.class).get(simulated).seconds(), within(0.017));
        assertThat(world.query(SoundView.class).get(local).seconds()).isCloseTo(0.6, within(1e-6));

        Recording slow = studio.left().during(0.1, 0.3), paused = studio.left().during(0.4, 0.6);
        assertThat(slow.amplitude(200)).isCloseTo(Studio.LEVEL, within(0.002));
        assertThat(paused.amplitude(200)).isLessThan(1e-4);
        assertThat(paused.amplitude(1000)).isCloseTo(Studio.LEVEL, within(0.002));
    }

    @Test
    void replacedDataIsHeardAtOnce() {
        world.spawn(Sound.loop(add(Studio.mono(48_000, 1, Studio.sine(400)), false)));
        studio.run(0.2);
        add(Studio.mono(22_050, 0.1, Studio.sine(600)), false);
        studio.run(0.2);
        assertThat(studio.left().during(0.3, 0.4).amplitude(600)).isCloseTo(Studio.LEVEL, within(0.002));
    }

    @Test
    void wildSamplesAndLoudMixesAreHeldInRange() {
        world.spawn(ReverbZone.sphere(5, Reverb.ROOM));
        float[] wild = {Float.NaN, Float.POSITIVE_INFINITY, -1e30f, 0};
        studio.audio.play(add(SoundData.of(SoundData.Format.of(48_000, 1), wild), false), new Vector3f(0, 0, -1));
        studio.audio.play(studio.assets.add("empty", SoundData.of(SoundData.Format.of(8000, 2), new float[0])));
        world.spawn(Sound.loop(studio.tone(400)).volume(10));
        studio.run(1.5);

        // Clipping would add a third harmonic.
        Recording mix = studio.left().during(1.3, 1.5);
        assertThat(mix.amplitude(400)).isBetween(0.5, 1.0);
        assertThat(mix.amplitude(1200)).isLessThan(0.01);
    }

    @Test
    void badValuesAreRefusedByName() {
        long source = world.spawn(Sound.of(studio.tone(400)));
        assertThatThrownBy(() -> control(source).volume(Float.NaN)).hasMessageContaining("volume");
        assertThatThrownBy(() -> control(source).pitch(0)).hasMessageContaining("pitch");
        assertThatThrownBy(() -> control(source).seek(-1)).hasMessageContaining("time");
        assertThatThrownBy(() -> new Sound().cone(30, 60, 0)).hasMessageContaining("radians");
        assertThatThrownBy(() -> Falloff.inverse(5, 2)).hasMessageContaining("near < far");
        assertThatThrownBy(() -> world.spawn(ReverbZone.sphere(1, new Reverb(0, 1, 0, 0))))
                .hasMessageContaining("decay");
        assertThatThrownBy(() -> studio.audio.play(new Sound())).hasMessageContaining("no data");
        assertThatThrownBy(() -> Bus.of("a//b")).hasMessageContaining("a//b");
    }
}
