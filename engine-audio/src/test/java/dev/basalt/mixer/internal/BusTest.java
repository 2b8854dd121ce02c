package dev.basalt.mixer.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.asset.AssetManager;
import dev.basalt.audio.AudioSettings;
import dev.basalt.audio.Bus;
import dev.basalt.audio.Sound;
import dev.basalt.ecs.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BusTest {
    private static final Bus STEPS = Bus.EFFECTS.child("steps");
    private static final Bus SPEECH = Bus.of("speech");

    @AutoClose
    private final Studio studio = new Studio();

    private double gain(Recording mix, double hertz, double time) {
        return mix.during(time - 0.02, time + 0.02).amplitude(hertz) / Studio.LEVEL;
    }

    @Test
    void volumesMultiplyDownTheTree() {
        studio.settings(settings ->
                settings.volume(Bus.MASTER, 0.8f).volume(Bus.EFFECTS, 0.5f).volume(STEPS, 0.25f));
        studio.audio.fade(STEPS, 0.5f, 0);
        studio.world.spawn(Sound.loop(studio.tone(400)).bus(STEPS).volume(2));
        studio.world.spawn(Sound.loop(studio.tone(600)));
        studio.world.spawn(Sound.music(studio.tone(800)));
        studio.run(0.2);
        studio.settings(settings -> settings.volume(Bus.EFFECTS, 0));
        studio.run(0.2);

        Recording mix = studio.left();
        assertThat(gain(mix, 400, 0.1)).isCloseTo(0.8 * 0.5 * 0.25 * 0.5 * 2, within(5e-4));
        assertThat(gain(mix, 600, 0.1)).isCloseTo(0.8 * 0.5, within(5e-4));
        assertThat(gain(mix, 400, 0.3) + gain(mix, 600, 0.3)).isLessThan(5e-4);
        assertThat(gain(mix, 800, 0.3)).isCloseTo(0.8, within(5e-4));
    }

    @Test
    void aFadeIsAStraightLineHoweverOftenItIsAskedFor() {
        studio.world.spawn(Sound.music(studio.tone(400)));
        studio.app.add(Stage.UPDATE, "fade", world -> studio.audio.fade(Bus.MUSIC, world.tick() < 72 ? 0 : 1, 1));
        studio.run(2.4);

        Recording mix = studio.left();
        for (double t = 0.1; t < 1; t += 0.2) {
            assertThat(gain(mix, 400, t)).isCloseTo(1 - t, within(0.01));
            assertThat(gain(mix, 400, 1.2 + t)).isCloseTo(t, within(0.01));
        }
        assertThat(gain(mix, 400, 1.1)).isZero();
    }

    @Test
    void musicDucksUnderSpeechAndComesBack() {
        studio.audio.duck(Bus.MUSIC, SPEECH, 0.2f, 0.2f, 0.4f);
        studio.world.spawn(Sound.music(studio.tone(400)));
        studio.audio.play(Sound.loop(studio.tone(800)).bus(SPEECH), new Vector3f(0, 0, 1000));
        studio.run(0.2);
        studio.audio.play(Sound.of(studio.tone(1000, 0.5)).bus(SPEECH.child("hero")));
        studio.run(1.2);

        Recording mix = studio.left();
        assertThat(gain(mix, 400, 0.1))
                .as("under speech that is out of earshot")
                .isCloseTo(1, within(0.001));
        assertThat(gain(mix, 400, 0.3)).isCloseTo(0.6, within(0.03));
        assertThat(gain(mix, 400, 0.6)).isCloseTo(0.2, within(0.001));
        assertThat(gain(mix, 1000, 0.6)).isCloseTo(1, within(0.001));
        assertThat(gain(mix, 400, 0.92)).isCloseTo(0.6, within(0.03));
        assertThat(gain(mix, 400, 1.3)).isCloseTo(1, within(0.001));
    }

    @Test
    void volumesAreKeptInTheSettings(@TempDir Path folder) throws IOException {
        Path settings = folder.resolve("settings.json"), mix = folder.resolve("mix.wav");
        Game game = app -> app.world()
                .spawn(Sound.loop(app.world()
                                .resource(AssetManager.class)
                                .add("tone", Studio.mono(48_000, 1, Studio.sine(400))))
                        .bus(STEPS));
        Game menu = app -> app.add(
                Stage.UI,
                "menu",
                world -> world.setResource(world.resource(AudioSettings.class).volume(STEPS, 0.3f)));

        assertThat(Engine.execute(menu, "--headless", "--ticks", "2", "--settings", settings.toString()))
                .isZero();
        assertThat(Engine.execute(
                        game,
                        "--headless",
                        "--ticks",
                        "12",
                        "--settings",
                        settings.toString(),
                        "--audio-out",
                        mix.toString()))
                .isZero();

        assertThat(Files.readString(settings)).contains("effects/steps");
        assertThat(gain(Recording.read(mix, 0), 400, 0.1)).isCloseTo(0.3, within(5e-4));
    }
}
