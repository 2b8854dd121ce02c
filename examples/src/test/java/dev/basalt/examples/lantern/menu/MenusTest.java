package dev.basalt.examples.lantern.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.examples.lantern.Controls;
import dev.basalt.examples.lantern.Lantern;
import dev.basalt.examples.lantern.Phase;
import dev.basalt.examples.lantern.Progress;
import dev.basalt.examples.lantern.Talk;
import dev.basalt.input.Bindings;
import dev.basalt.input.Devices;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.InputSink;
import dev.basalt.input.Key;
import dev.basalt.locale.Localizer;
import dev.basalt.locale.MessageBundle;
import dev.basalt.save.Saves;
import dev.basalt.ui.Rect;
import dev.basalt.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MenusTest {
    private App app;
    private World world;
    private Ui ui;
    private InputSink sink;

    @BeforeEach
    void start() {
        app = App.start(new Lantern(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS));
        world = app.world();
        ui = world.resource(Ui.class);
        sink = world.resource(Devices.class).sink();
        world.resource(Localizer.class).language(Locale.ENGLISH);
        step();
    }

    @AfterEach
    void stop() {
        app.close();
    }

    private void step() {
        app.advance(TimeUnit.MILLISECONDS.toNanos(40));
    }

    private void tap(Key... keys) {
        for (Key key : keys) {
            sink.key(key, true);
            sink.key(key, false);
        }
        step();
    }

    private void press(String id) {
        ui.focus(ui.find(id).orElseThrow());
        tap(Key.ENTER);
    }

    private void talk(Talk about) {
        world.resource(Progress.class).talk = about;
        world.setResource(Phase.TALKING);
        step();
    }

    @Test
    void everyLanguageIsWholeAndEveryTalkHasItsAnswers() {
        MessageBundle words = world.resource(AssetManager.class).load(Assets.Lantern.WORDS);
        assertThat(words.languages())
                .hasSize(3)
                .allSatisfy(language -> assertThat(words.keys(language)).isEqualTo(words.keys(Locale.ENGLISH)));
        for (Talk talk : Talk.values()) assertThat(Dialogue.lines(talk)).hasSize(1 + talk.choices());
    }

    @Test
    void aPressHurriesTheKeeperAndADoublePressAnswersOnce() {
        press("new-game");
        talk(Talk.GREETING);
        tap(Key.ENTER);
        assertThat(world.resource(Progress.class).talk).isEqualTo(Talk.GREETING);
        tap(Key.ENTER, Key.ENTER);
        assertThat(world.resource(Progress.class).talk).isEqualTo(Talk.STORY);
        talk(Talk.GIFT);
        tap(Key.ENTER, Key.ENTER);
        assertThat(world.resource(Progress.class).maxHearts).isEqualTo(4);
        assertThat(ui.hasMenu()).isFalse();
    }

    @Test
    void aKeyThatIsInUseChangesPlacesAndTheGamepadKeepsItsOwn() {
        Bindings bindings = world.resource(Bindings.class).rebind(0, Controls.JUMP, Key.Z, GamepadButton.SOUTH);
        bindings.rebind(0, Controls.SWING, Key.X);
        press("options");
        press(Controls.JUMP.name());
        tap(Key.X);
        assertThat(bindings.of(0, Controls.JUMP)).containsExactly(Key.X, GamepadButton.SOUTH);
        assertThat(bindings.of(0, Controls.SWING)).containsExactly(Key.Z);
    }

    @Test
    void aPauseStopsTheWorldAndContinueBringsItBackToTheBit() {
        press("new-game");
        sink.key(Key.D, true);
        for (int i = 0; i < 10; i++) step();
        tap(Key.ESCAPE);
        long hash = world.hash();
        press("leave");
        Saves saves = world.resource(Saves.class);
        assertThat(saves.slots()).contains("journey");
        for (int i = 0; i < 1000 && world.resource(Phase.class) != Phase.TITLE; i++) step();
        ui.focus(ui.find("continue").orElseThrow());
        sink.key(Key.ENTER, true);
        sink.key(Key.ENTER, false);
        saves.delete("journey");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "ar"})
    void everyButtonIsOnTheCanvasAndOnOneLine(String language) {
        world.resource(Localizer.class).language(Locale.forLanguageTag(language));
        List<Rect> buttons =
                new ArrayList<>(List.of(ui.find("new-game").orElseThrow().bounds()));
        press("options");
        Stream.of("size", "back")
                .forEach(id -> buttons.add(ui.find(id).orElseThrow().bounds()));
        press("back");
        press("new-game");
        for (Talk talk : Talk.values()) {
            talk(talk);
            buttons.add(ui.find("answer-" + (talk.choices() - 1)).orElseThrow().bounds());
        }
        world.setResource(Phase.ENDED);
        buttons.add(ui.find("to-title").orElseThrow().bounds());
        assertThat(buttons).allSatisfy(box -> {
            assertThat(box.height()).isEqualTo(4 * 14);
            assertThat(box.y()).isBetween(0f, 720 - box.height());
            assertThat(box.x()).isBetween(0f, 1280 - box.width());
        });
    }
}
