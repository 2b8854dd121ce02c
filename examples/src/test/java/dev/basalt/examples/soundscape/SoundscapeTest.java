package dev.basalt.examples.soundscape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.audio.Mixer;
import dev.basalt.audio.Sound;
import dev.basalt.audio.SoundData;
import dev.basalt.ecs.World;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SoundscapeTest {
    static Stream<String> sounds() {
        return SoundFiles.ALL.keySet().stream().sorted();
    }

    /** Opus encodes differently on different processors, so files are compared by what they decode to. */
    @ParameterizedTest
    @MethodSource("sounds")
    void aCommittedSoundIsWhatItsGeneratorMakes(String name) {
        float[] made = Objects.requireNonNull(SoundFiles.ALL.get(name)).get().samples, stored = new float[made.length];
        try (var assets = new AssetManager()) {
            assets.mount(AssetSource.folder(Path.of(System.getProperty("basalt.root"), "assets", "sounds")));
            SoundData sound = assets.load(Asset.sound(name));
            assertThat(sound.frames() * sound.format().channels()).isEqualTo(made.length);
            try (SoundData.Reader reader = sound.open()) {
                reader.read(stored, (int) sound.frames());
            }
        }
        double signal = 0, error = 0;
        for (int i = 0; i < made.length; i++) {
            signal += made[i] * made[i];
            error += (made[i] - stored[i]) * (made[i] - stored[i]);
        }
        assertThat(error / signal)
                .as("after changing SoundFiles, run it")
                .isLessThan(name.endsWith(".wav") ? 1e-6 : 0.25);
    }

    @Test
    void theTourReachesTheHallAndHasTheSameHashHeardOrNot(@TempDir Path folder) {
        LaunchOptions options = LaunchOptions.of(LaunchOptions.Mode.HEADLESS).autoplay(true);
        try (App silent = App.start(new Soundscape(), options);
                App heard = App.start(new Soundscape(), options.audioOut(folder.resolve("mix.wav")))) {
            for (int tick = 0; tick < 720; tick++) {
                silent.tick();
                heard.tick();
                if (tick < 60 || tick > 700) heard.frame();
            }
            World world = heard.world();
            Mixer mixer = world.resource(Mixer.class);
            assertThat(world.hash()).isEqualTo(silent.world().hash());
            assertThat(world.get(world.named("music"), Sound.class).data()).isEqualTo(Soundscape.HALL_MUSIC);
            assertThat(mixer.state(world.named("music"))).isEqualTo(Mixer.State.AUDIBLE);
            assertThat(mixer.count(Mixer.State.AUDIBLE) + mixer.count(Mixer.State.VIRTUAL))
                    .isGreaterThan(Garden.CRICKETS);
        }
    }
}
