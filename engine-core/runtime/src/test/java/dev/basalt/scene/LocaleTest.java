package dev.basalt.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.Color;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Quality;
import dev.basalt.input.Bindings;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.Key;
import dev.basalt.replay.Recording;
import dev.basalt.replay.Replays;
import dev.basalt.save.Farm;
import dev.basalt.save.Saves;
import dev.basalt.settings.Section;
import dev.basalt.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turkish has another lower case of I, German another decimal mark, and Arabic other digits. */
class LocaleTest extends SceneFixture {
    @Section("INPUT")
    record Tuning(float sensitivity, Quality quality, Color tint) {}

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void everyFileReadsAndWritesTheSame(String tag) throws IOException {
        Locale original = Locale.getDefault();
        try {
            Locale.setDefault(Locale.ROOT);
            List<Object> plain = readAndWriteAll(Files.createDirectory(folder.resolve("plain")));
            Locale.setDefault(Locale.forLanguageTag(tag));
            assertThat(readAndWriteAll(Files.createDirectory(folder.resolve("local"))))
                    .isEqualTo(plain);
        } finally {
            Locale.setDefault(original);
        }
    }

    private List<Object> readAndWriteAll(Path home) throws IOException {
        Path settings = Files.writeString(
                home.resolve("settings.json"), "{\"INPUT\": {\"quality\": \"minimal\", \"sensitivity\": 1.5}}");
        Farm.fixture("door-1.scene", home);
        Files.move(Farm.fixture("hall-1.scene", home), home.resolve("HALL-I.SCENE"));
        List<Object> results = new ArrayList<>();
        LaunchOptions options =
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).autoplay(true).settings(settings);
        try (App game = App.start(new Farm(), options)) {
            World farm = game.world();
            Tuning tuning = farm.resource(Settings.class).get(Tuning.class);
            assertThat(tuning.quality()).isEqualTo(Quality.MINIMAL);
            farm.resource(Settings.class)
                    .set(new Tuning(tuning.sensitivity() * 1000.25f, Quality.HIGH, Color.srgb(0xabcdef)));
            farm.resource(Bindings.class).rebind(12, Farm.SOW, Key.I, GamepadAxis.LEFT_X.times(0.5f));
            farm.resource(Saves.class).read(Farm.fixture("farm-1.save", home));
            farm.resource(AssetManager.class).mount(AssetSource.folder(home));
            farm.resource(Scenes.class).add(Asset.scene("HALL-I.SCENE"));
            results.add(farm.resource(Scenes.class).text(Asset.scene("HALL-I.SCENE")));
            try (Recording recording = farm.resource(Replays.class).record(home.resolve("a.replay"))) {
                results.add(Farm.run(game, 20));
            }
            farm.resource(Saves.class).write(home.resolve("a.save"));
        }
        results.add(Files.readString(settings));
        Locale.setDefault(Locale.ROOT);
        try (App game = App.start(new Farm(), options)) {
            game.world().resource(Saves.class).read(home.resolve("a.save"));
            assertThat(game.world().hash()).isEqualTo(results.get(1));
            game.world().resource(Replays.class).play(home.resolve("a.replay"));
            assertThat(Farm.run(game, 20)).isEqualTo(results.get(1));
        }
        return results;
    }
}
