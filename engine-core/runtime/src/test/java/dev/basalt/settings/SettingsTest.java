package dev.basalt.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Pace;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Quality;
import dev.basalt.input.Bindings;
import dev.basalt.input.Button;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Key;
import dev.basalt.save.Alias;
import dev.basalt.window.Window;
import dev.basalt.window.WindowMode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final Button JUMP = Button.of("jump", Key.SPACE);

    enum Difficulty {
        EASY,
        @Alias("MEDIUM")
        NORMAL,
        HARD
    }

    record Margins(int left, int top) {}

    @Section("hud")
    @Alias("display")
    record Hud(@Alias("zoom") float scale, Difficulty difficulty, String title, List<Integer> slots, Margins margins) {
        Hud {
            if (scale <= 0) throw new IllegalArgumentException("the scale must be above 0");
        }

        Hud() {
            this(1, Difficulty.NORMAL, "Hero", List.of(1, 2), new Margins(4, 8));
        }
    }

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("settings.json");
    }

    private void run(Game game, Consumer<World> play) {
        try (App app =
                App.start(game, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).settings(file()))) {
            play.accept(app.world());
        }
    }

    private void run(Consumer<Settings> play) {
        run(app -> {}, world -> play.accept(world.resource(Settings.class)));
    }

    @Test
    void onlyWhatChangedIsWrittenAndItComesBack() throws IOException {
        run(settings -> assertThat(settings.get(Hud.class)).isEqualTo(new Hud()));
        assertThat(file()).doesNotExist();
        Hud changed = new Hud(1.5f, Difficulty.NORMAL, "勇者", List.of(1, 2), new Margins(4, 9));
        run(settings -> settings.set(changed));
        assertThat(Files.readString(file())).isEqualTo("""
                {
                  "version": 1,
                  "hud": {
                    "scale": 1.5,
                    "title": "勇者",
                    "margins": { "top": 9 }
                  }
                }
                """);
        run(settings -> assertThat(settings.get(Hud.class)).isEqualTo(changed));
        run(settings -> settings.reset(Hud.class));
        run(settings -> assertThat(settings.get(Hud.class)).isEqualTo(new Hud()));
    }

    @Test
    void theWindowQualityLanguageAndBindingsAreKeptOverTheGamesDefaults() {
        Game game = app -> app.world().resource(Window.class).size(800, 600).vsync(false);
        run(game, world -> {
            Window window = world.resource(Window.class);
            window.size(1000, 700).position(-50, 20).monitor("DP-2").mode(WindowMode.BORDERLESS);
            window.sink().size(3840, 2160);
            world.resource(GraphicsSettings.class).quality(Quality.LOW).set(Feature.values()[0], false);
            world.resource(Bindings.class).rebind(1, JUMP, Key.J);
            world.resource(Settings.class).set(new Language("pt-BR"));
        });
        run(game, world -> {
            Window window = world.resource(Window.class);
            assertThat(List.of(window.width(), window.height(), window.x(), window.y()))
                    .containsExactly(1000, 700, -50, 20);
            assertThat(window.monitor()).isEqualTo("DP-2");
            assertThat(window.mode()).isEqualTo(WindowMode.BORDERLESS);
            assertThat(window.vsync()).isFalse();
            assertThat(world.resource(GraphicsSettings.class).quality()).isEqualTo(Quality.LOW);
            assertThat(world.resource(GraphicsSettings.class).switches()).containsEntry(Feature.values()[0], false);
            assertThat(world.resource(Bindings.class).of(1, JUMP)).containsExactly(Key.J);
            assertThat(world.resource(Settings.class)
                            .get(Language.class)
                            .locale()
                            .getCountry())
                    .isEqualTo("BR");
            world.resource(Settings.class).resetAll();
            assertThat(window.width()).isEqualTo(800);
            assertThat(world.resource(Bindings.class).of(1, JUMP)).containsExactly(Key.SPACE);
        });
    }

    @Test
    void aSizeOrAQualityOnTheCommandLineWinsAndIsNotKept() throws IOException {
        Files.writeString(file(), "{\"window\": {\"width\": 900}}");
        LaunchOptions options = LaunchOptions.of(LaunchOptions.Mode.HEADLESS)
                .settings(file())
                .size(64, 48)
                .quality(Quality.MINIMAL);
        try (App app = App.start(game -> {}, options)) {
            assertThat(app.world().resource(Window.class).width()).isEqualTo(64);
            assertThat(app.world().resource(GraphicsSettings.class).quality()).isEqualTo(Quality.MINIMAL);
        }
        assertThat(Files.readString(file())).isEqualTo("{\"window\": {\"width\": 900}}");
    }

    @Test
    void aBadFieldTakesItsDefaultAndUnknownKeysSurvive() throws IOException {
        Files.writeString(file(), """
                {
                  "mod": { "volume": 1.50, "list": [true, null] },
                  "hud": {
                    "scale": -1,
                    "difficulty": "HRAD",
                    "title": null,
                    "slots": [3, "four", 5],
                    "margins": { "left": 2.5, "top": 1, "future": 7 },
                  },
                  "bindings": { "seats": { "0": { "jump": ["key:j"], "fire": ["key:nonsense"] } } },
                  "window": 12
                }
                """);
        run(app -> {}, world -> {
            Settings settings = world.resource(Settings.class);
            assertThat(settings.get(Hud.class))
                    .isEqualTo(new Hud(1, Difficulty.NORMAL, "Hero", List.of(3, 5), new Margins(4, 1)));
            assertThat(world.resource(Bindings.class).of(0, JUMP)).containsExactly(Key.J);
            assertThat(String.join("\n", settings.warnings()))
                    .contains(
                            "settings.json: line 4: hud.scale: the scale must be above 0",
                            "line 5: hud.difficulty: there is no Difficulty called \"HRAD\"; did you mean \"HARD\"?",
                            "line 7: hud.slots: expected a number",
                            "line 8: hud.margins.left: expected a whole number",
                            "bindings: fire",
                            "line 11: window: expected an object");
            settings.set(new Hud(2, Difficulty.NORMAL, "Hero", List.of(3, 5), new Margins(4, 6)));
        });
        assertThat(Files.readString(file()))
                .contains("\"volume\": 1.50", "[true, null]", "\"scale\": 2", "HRAD", "\"top\": 6, \"future\": 7");
    }

    @Test
    void formerNamesStillLoad() throws IOException {
        Files.writeString(file(), "{\"display\": {\"zoom\": 3, \"difficulty\": \"MEDIUM\", \"title\": \"Old\"}}");
        run(settings -> {
            assertThat(settings.get(Hud.class).scale()).isEqualTo(3);
            settings.set(new Hud(4, Difficulty.NORMAL, "Old", List.of(1, 2), new Margins(4, 8)));
            assertThat(settings.warnings()).isEmpty();
        });
        run(settings -> assertThat(settings.get(Hud.class))
                .extracting(Hud::scale, Hud::title)
                .containsExactly(4f, "Old"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                    | there is nothing in the file
            {"hud": {"scale": 1,5}}               | decimal comma
            {"hud": {"scale": 1, "scale": 2}}     | "scale" is given twice
            {“hud”: {}}                           | straight double quotes
            {'hud': {}}                           | straight double quotes
            {"hud": {"title": “x”}}               | straight double quotes
            {"hud":\u00a0{}}                      | no-break
            {"hud": {"title": "C:\\Games"}}       | backslash
            {"hud": {"scale": 2                   | ends before
            {"hud": {}} {}                        | more after the closing
            [1]                                   | expected an object
            """)
    void anUnreadableFileIsSetAsideAndNeverOverwritten(String text, String cause) throws IOException {
        Files.writeString(folder.resolve("settings.json.bak"), "earlier");
        Files.writeString(file(), text);
        run(settings -> {
            assertThat(settings.warnings()).singleElement().asString().contains("line 1", cause, "settings.json.2.bak");
            settings.set(new Language("de"));
        });
        assertThat(Files.readString(folder.resolve("settings.json.bak"))).isEqualTo("earlier");
        assertThat(Files.readString(folder.resolve("settings.json.2.bak"))).isEqualTo(text);
        run(settings -> assertThat(settings.get(Language.class).tag()).isEqualTo("de"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void everyUnicodeFormAndLineEndingReadsAlike(String charset) throws IOException {
        for (String mark : List.of("", "\ufeff")) {
            for (String newline : List.of("\n", "\r\n", "\r")) {
                String text = mark + "// Настройки\n{\n\"hud\": {\"title\": \"勇者 🗡\",\n\"scale\": true}\n}\n";
                Files.write(file(), text.replace("\n", newline).getBytes(Charset.forName(charset)));
                run(settings -> {
                    assertThat(settings.get(Hud.class).title()).isEqualTo("勇者 🗡");
                    assertThat(settings.warnings()).singleElement().asString().contains("line 4: hud.scale");
                });
            }
        }
    }

    @Test
    void aCodePageOrTooMuchInputIsRefusedByName() throws IOException {
        Files.write(file(), "{\n\"hud\": {\"title\": \"Zoë\"}}".getBytes(StandardCharsets.ISO_8859_1));
        run(settings -> assertThat(settings.warnings().get(0)).contains("line 2", "save it as UTF-8"));
        Files.writeString(file(), "{\"a\":" + "[".repeat(100_000));
        run(settings -> assertThat(settings.warnings().get(0)).contains("nested too deeply; the limit is 128"));
        Files.writeString(file(), " ".repeat(2 << 20));
        run(settings -> assertThat(settings.warnings().get(0)).contains("the limit is 1 MiB"));
    }

    @Test
    void changesAreWrittenWhileTheGameRuns() {
        try (App app = App.start(
                game -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).settings(file()))) {
            app.world().resource(Pace.class).frameCap(30);
            for (int i = 0; i < 310; i++) app.frame();
            assertThat(file()).content().contains("\"frameCap\": 30");
        }
    }

    @Test
    void aFileThatCannotBeWrittenIsReported() {
        run(settings -> {
            settings.set(new Language("fr"));
            assertThat(file().toFile().mkdir()).isTrue();
            assertThatThrownBy(settings::save).hasMessageContainingAll("Cannot write", "it is a folder");
        });
    }

    @Test
    void theFixtureOfVersion1Loads() throws IOException {
        try (InputStream fixture = SettingsTest.class.getResourceAsStream("/fixtures/settings-1.json")) {
            Files.copy(Objects.requireNonNull(fixture), file());
        }
        run(app -> {}, world -> {
            Settings settings = world.resource(Settings.class);
            assertThat(settings.get(Hud.class).difficulty()).isEqualTo(Difficulty.HARD);
            assertThat(settings.get(Language.class).tag()).isEqualTo("tr");
            assertThat(world.resource(Window.class).windowedWidth()).isEqualTo(1600);
            assertThat(world.resource(GraphicsSettings.class).quality()).isEqualTo(Quality.MEDIUM);
            assertThat(world.resource(Bindings.class).of(0, JUMP)).containsExactly(Key.J, GamepadButton.SOUTH);
            assertThat(settings.warnings()).isEmpty();
        });
    }
}
