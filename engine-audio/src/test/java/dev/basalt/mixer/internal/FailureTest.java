package dev.basalt.mixer.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.audio.Audio;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.transform.Transform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game goes on, with the same hash, whatever becomes of its sound. */
class FailureTest {
    private static final LaunchOptions HEADLESS =
            LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(2);

    @TempDir
    Path folder;

    @Component("test.last-voice")
    record LastVoice(long voice) {}

    private static long play(LaunchOptions options, boolean soundsExist, Plugin... more) {
        Asset<SoundData> tone = Asset.sound("tone");
        try (App app = App.start(game -> game.add(more), options)) {
            World world = app.world();
            if (soundsExist) world.resource(AssetManager.class).add("tone", Studio.mono(8000, 0.1, Studio.sine(400)));
            long source = world.spawn(Transform.at(1, 0, 0), Sound.loop(tone).pitch(1.1f));
            app.add(
                    Stage.UPDATE,
                    "play",
                    w -> w.insert(source, new LastVoice(w.resource(Audio.class).play(tone))));
            for (int tick = 0; tick < 30; tick++) {
                app.tick();
                app.frame();
            }
            return world.hash();
        }
    }

    @Test
    void theHashDependsOnNoDeviceAndNoFile() {
        long silent = play(HEADLESS, true);
        assertThat(play(HEADLESS.audioOut(folder.resolve("a.wav")), true)).isEqualTo(silent);
        assertThat(play(HEADLESS.audioOut(folder.resolve("b.wav")), false)).isEqualTo(silent);
        try (var log = new Log()) {
            assertThat(play(
                            HEADLESS,
                            true,
                            new MixerPlugin((app, desk) -> new DeviceDriver(new Playback(desk, hrtf -> null)))))
                    .isEqualTo(silent);
            assertThat(log.lines()).singleElement().asString().contains("There is no sound device");
        }
    }

    @Test
    void theMixIsTheSameInEveryRunAndLastsAsLongAsTheTicks() {
        play(HEADLESS.audioOut(folder.resolve("a.wav")), true);
        play(HEADLESS.threads(1).audioOut(folder.resolve("deep/b.wav")), true);
        assertThat(folder.resolve("a.wav"))
                .hasSameBinaryContentAs(folder.resolve("deep/b.wav"))
                .hasSize(44 + 30 * 800 * 4);
    }

    @Test
    void aMixThatCannotBeWrittenIsNamedBeforeTheRun() {
        assertThatThrownBy(() -> play(HEADLESS.audioOut(folder), true))
                .isInstanceOf(BasaltException.class)
                .hasMessageContaining(folder.toString());
    }

    @Test
    void ticksCannotAskTheDevice() throws IOException {
        try (var studio = new Studio()) {
            studio.at(0, () -> studio.world.resource(Mixer.class));
            assertThatThrownBy(() -> studio.run(0.1)).rootCause().hasMessageContaining("local");
        }
    }

    @Test
    void brokenFilesAreEachNamedOnceAndTheRestPlays() throws IOException {
        try (InputStream in = Objects.requireNonNull(getClass().getResourceAsStream("/sounds/sweep.ogg"))) {
            Files.write(folder.resolve("cut.ogg"), in.readNBytes(9000));
        }
        Files.writeString(folder.resolve("text.wav"), "This is no sound at all.");
        try (var studio = new Studio();
                var log = new Log()) {
            studio.assets.mount(AssetSource.folder(folder));
            studio.assets.add(
                    "failing", SoundData.streamed(SoundData.Format.of(8000, 1), 80_000, () -> new SoundData.Reader() {
                        private int given;

                        @Override
                        public int read(float[] samples, int frames) {
                            given += frames;
                            if (given > 5000) throw new BasaltException("the disk has gone");
                            return frames;
                        }

                        @Override
                        public void seek(long frame) {}
                    }));
            List<String> broken = List.of("cut.ogg", "text.wav", "missing.opus", "failing");
            for (String path : broken) studio.world.spawn(Sound.loop(Asset.sound(path)));
            studio.world.spawn(Sound.loop(studio.tone(400)));
            for (int i = 0; i < 5; i++) {
                for (String path : broken) studio.audio.play(Asset.sound(path));
                studio.run(0.1);
            }

            assertThat(log.lines()).hasSize(4);
            for (String path : broken) assertThat(log.lines()).anyMatch(line -> line.contains(path + ": "));
            assertThat(studio.left().during(0.3, 0.5).amplitude(400)).isCloseTo(Studio.LEVEL, within(0.001));
        }
    }
}
