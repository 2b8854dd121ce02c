package dev.basalt.mixer.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Falloff;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that other engines shipped. */
class PitfallsTest {
    /** A sound card that is mixed by hand and can be unplugged. */
    private static final class Card extends Output {
        boolean plugged = true;
        boolean isDefault = true;

        Card() {
            super(loopbackDevice(), true, AudioSettings.Hrtf.AUTO);
        }

        @Override
        boolean connected() {
            return plugged;
        }

        @Override
        boolean superseded() {
            return !isDefault;
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void soundResumesOnTheDefaultDeviceAfterAnUnplug(boolean streamed, @TempDir Path folder) {
        List<Card> cards = new ArrayList<>();
        boolean[] present = {true};
        Function<AudioSettings.Hrtf, @Nullable Output> system = hrtf -> {
            if (!present[0]) return null;
            cards.add(0, new Card());
            return cards.get(0);
        };
        Path file = folder.resolve("mix.wav");
        try (App app = App.start(
                        game -> {},
                        LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
                var log = new Log()) {
            app.add(new MixerPlugin((game, desk) -> new FileDriver(new Playback(desk, system), file)));
            SoundData timeline = Studio.mono(48_000, 8, t -> t / 10);
            app.world()
                    .spawn(Sound.music(app.world()
                            .resource(AssetManager.class)
                            .add("timeline", streamed ? Studio.streamed(timeline) : timeline)));
            for (int tick = 0; tick < 420; tick++) {
                // A second card takes over at once; then there is none for two seconds; then the default changes.
                if (tick == 30 || tick == 60) cards.get(0).plugged = false;
                present[0] = tick < 60 || tick > 170;
                if (tick == 240) cards.get(0).isDefault = false;
                app.tick();
                app.frame();
            }
            assertThat(log.lines())
                    .filteredOn(line -> line.contains("no sound device"))
                    .hasSize(1);
        }

        Recording mix = Recording.read(file, 0);
        assertThat(cards).hasSize(4);
        assertThat(mix.during(1.1, 2.8).peak()).isZero();
        for (double time : new double[] {0.4, 0.6, 3.2, 6.5}) {
            assertThat(10.0 * mix.samples[(int) (time * 48_000)]).isCloseTo(time, within(0.002));
        }
    }

    @Test
    void aHandleDoesNothingOnceItsVoiceHasEnded() throws IOException {
        try (var studio = new Studio()) {
            studio.settings(settings -> settings.voices(1));
            Asset<SoundData> tone = studio.tone(400, 0.1);
            long old = studio.audio.play(tone);
            studio.run(0.3);
            long entity = studio.world.spawn(Sound.loop(tone).volume(0));
            long next = studio.audio.play(Sound.loop(tone));
            studio.run(0.1);
            for (long stale : new long[] {old, 0, entity}) {
                studio.audio.volume(stale, 2);
                studio.audio.pitch(stale, 2);
                studio.audio.stop(stale);
            }
            studio.run(0.2);

            assertThat(studio.mixer.state(old)).isEqualTo(Mixer.State.STOPPED);
            assertThat(studio.mixer.state(next)).isEqualTo(Mixer.State.AUDIBLE);
            assertThat(studio.left().during(0.4, 0.6).amplitude(400)).isCloseTo(Studio.LEVEL, within(0.001));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLeastAudibleGoVirtualAndComeBackInTime(boolean streamed) throws IOException {
        try (var studio = new Studio()) {
            studio.settings(settings -> settings.voices(4));
            long quiet = studio.world.spawn(
                    Sound.of(studio.timeline(streamed)).volume(0.5f).pitch(1.5f));
            studio.run(0.2);
            for (int i = 0; i < 4; i++) studio.audio.play(studio.assets.add("rest", Studio.mono(8000, 1, t -> 0)));
            studio.run(0.5);
            assertThat(studio.mixer.state(quiet)).isEqualTo(Mixer.State.VIRTUAL);
            studio.run(0.8);
            assertThat(studio.mixer.state(quiet)).isEqualTo(Mixer.State.AUDIBLE);

            assertThat(studio.left().during(0.3, 1.2).peak()).isZero();
            assertThat(20.0 * studio.left().samples[(int) (1.401 * 48_000)]).isCloseTo(1.4 * 1.5, within(0.003));
        }
    }

    @Test
    void ofAThousandSourcesTheNearestAndTheImportantAreHeard() throws IOException {
        try (var studio = new Studio()) {
            Sound hum = Sound.loop(studio.tone(400))
                    .falloff(Falloff.inverse(1, 5000))
                    .volume(0.1f);
            long[] sources = new long[1000];
            for (int i = 0; i < sources.length; i++) sources[i] = studio.world.spawn(Transform.at(i, 0, -1), hum);
            long alarm = studio.world.spawn(
                    Transform.at(0, 0, -2000),
                    Sound.loop(studio.tone(900))
                            .falloff(Falloff.inverse(1, 5000))
                            .priority(1));
            for (int middle : new int[] {100, 800}) {
                studio.world.query(TransformMut.class).get(studio.listener).teleport((float) middle, 0, 0);
                studio.run(0.1);
                for (int i = 0; i < sources.length; i++) {
                    assertThat(studio.mixer.state(sources[i]))
                            .isEqualTo(Math.abs(i - middle) <= 31 ? Mixer.State.AUDIBLE : Mixer.State.VIRTUAL);
                    assertThat(studio.mixer.seconds(sources[i]))
                            .isCloseTo(studio.world.tick() / 60.0 - Studio.LATENCY, within(1e-4));
                }
                assertThat(studio.mixer.state(alarm)).isEqualTo(Mixer.State.AUDIBLE);
                assertThat(studio.mixer.count(Mixer.State.AUDIBLE)).isEqualTo(64);
            }
            assertThat(studio.left().during(0.15, 0.2).amplitude(400)).isGreaterThan(0.05);
        }
    }

    @Test
    void aSourceMakesNoGarbage() {
        assertThat(bytesInAFrame(2000) - bytesInAFrame(100)).isLessThan(1900);
    }

    private static long bytesInAFrame(int sources) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (App app = App.start(
                game -> game.add(MixerPlugin.steeringOnly()),
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1))) {
            Sound hum = Sound.loop(
                    app.world().resource(AssetManager.class).add("hum", Studio.mono(8000, 1, Studio.sine(400))));
            for (int i = 0; i < sources; i++) app.world().spawn(Transform.at(i / 40f, 0, 0), hum.cone(1, 2, 0.5f));
            long least = Long.MAX_VALUE;
            for (int frame = 0; frame < 20; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                app.tick();
                app.frame();
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            return least;
        }
    }
}
