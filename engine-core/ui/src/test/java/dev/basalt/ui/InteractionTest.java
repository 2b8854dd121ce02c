package dev.basalt.ui;

import static dev.basalt.ui.Widgets.button;
import static dev.basalt.ui.Widgets.column;
import static dev.basalt.ui.Widgets.label;
import static dev.basalt.ui.Widgets.list;
import static dev.basalt.ui.Widgets.panel;
import static dev.basalt.ui.Widgets.row;
import static dev.basalt.ui.Widgets.slider;
import static dev.basalt.ui.Widgets.textField;
import static dev.basalt.ui.Widgets.toggle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.input.Axis;
import dev.basalt.input.Bindings;
import dev.basalt.input.Button;
import dev.basalt.input.Devices;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Input;
import dev.basalt.input.Key;
import dev.basalt.input.MouseAxis;
import dev.basalt.input.MouseButton;
import dev.basalt.math.Ray;
import dev.basalt.window.Cursor;
import dev.basalt.window.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InteractionTest extends Fixture {
    private static final Button FIRE = Button.of("fire", MouseButton.LEFT, Key.SPACE, GamepadButton.SOUTH);
    private static final Axis MOVE = Axis.of("move", GamepadAxis.LEFT_Y, MouseAxis.WHEEL_Y);

    @BeforeEach
    void declare() {
        world.resource(Bindings.class).declare(FIRE, MOVE);
        sink.gamepadConnected(0, "pad");
    }

    /** Runs a tick and a frame, and returns whether either saw any input. */
    private boolean gameHears() {
        app.tick();
        app.frame();
        Devices devices = world.resource(Devices.class);
        return !devices.text().isEmpty()
                || Stream.of(world.resource(Input.class).of(0), devices.of(0))
                        .anyMatch(pad -> pad.held(FIRE) || pad.released(FIRE) || pad.axis(MOVE) != 0);
    }

    private void tap(GamepadButton button) {
        sink.gamepadButton(0, button, true);
        sink.gamepadButton(0, button, false);
    }

    @Test
    void aButtonFiresOnlyOnAReleaseInsideItAfterAPressInsideIt() {
        PushButton a = named("a"), b = named("b");
        ui.show(row(a, b));
        point(a);
        mouse(true);
        assertThat(log).isEmpty();
        point(b);
        mouse(false);
        sink.cursor(1, 1);
        mouse(true);
        point(a);
        mouse(false);
        assertThat(log).isEmpty();
        mouse(true);
        sink.cursor(1, 1);
        point(a);
        mouse(false);
        assertThat(log).containsExactly("a");
    }

    @Test
    void aPressComesToNothingIfFocusIsLostOrTheButtonGoes() {
        PushButton a = ui.open(named("a"));
        point(a);
        for (Runnable mishap : List.<Runnable>of(sink::focusLost, () -> a.enabled(false), () -> ui.open(column()))) {
            a.enabled(true);
            mouse(true);
            sink.key(Key.ENTER, true);
            mishap.run();
            mouse(false);
            sink.key(Key.ENTER, false);
        }
        assertThat(log).isEmpty();
    }

    @Test
    void aHudTakesTheMouseOnlyWhereItIsSolidAndNeverTheKeyboard() {
        PushButton button = named("b");
        Label bare = label("score");
        ui.show(column(button, bare));
        click(button);
        sink.wheel(0, 1);
        assertThat(gameHears() || gameHears()).isFalse();
        assertThat(world.resource(Input.class).of(0).pointer(new Ray())).isFalse();
        tap(Key.SPACE);
        assertThat(gameHears() && gameHears()).isTrue();
        click(bare);
        assertThat(gameHears()).isTrue();
        assertThat(world.resource(Input.class).of(0).pointer(new Ray())).isTrue();
        assertThat(log).containsExactly("b");
    }

    @Test
    void aMenuTakesEverythingIncludingThePressThatClosesIt() {
        ui.open(panel(button("resume", ui::back)));
        sink.cursor(1, 1);
        mouse(true);
        mouse(false);
        sink.wheel(0, 1);
        type("x");
        sink.gamepadAxis(0, GamepadAxis.LEFT_Y, 1);
        tap(Key.SPACE);
        assertThat(ui.hasMenu()).isFalse();
        assertThat(gameHears() || gameHears()).isFalse();
    }

    @Test
    void aKeyHeldAsAMenuOpensIsStillReleasedToTheGameAndPressesNothing() {
        sink.key(Key.SPACE, true);
        app.tick();
        ui.open(named("a"));
        sink.key(Key.SPACE, false);
        app.tick();
        assertThat(world.resource(Input.class).of(0).released(FIRE)).isTrue();
        assertThat(log).isEmpty();
        ui.letThrough(Key.SPACE);
        tap(Key.SPACE);
        assertThat(gameHears()).isTrue();
    }

    @Test
    void arrowsFollowTheLayoutAndPassOverWhatIsDisabled() {
        ui.open(column(row(named("a"), named("b")), named("off").enabled(false), row(named("c"), named("d"))));
        List<String> path = new ArrayList<>(List.of(focus()));
        for (Key key : List.of(Key.RIGHT, Key.RIGHT, Key.DOWN, Key.LEFT, Key.DOWN, Key.UP, Key.TAB, Key.TAB)) {
            tap(key);
            path.add(focus());
        }
        assertThat(path).containsExactly("a", "b", "b", "d", "c", "a", "c", "d", "a");
        chord(Key.LEFT_SHIFT, Key.TAB);
        assertThat(focus()).isEqualTo("d");
    }

    @Test
    void aGamepadWorksAMenuAndAHeldStickRepeats() {
        ui.open(column(named("a"), named("b"), named("c"), named("d")).onCancel(ui::back));
        tap(GamepadButton.DPAD_DOWN);
        tap(GamepadButton.SOUTH);
        for (float tilt : new float[] {-0.7f, -0.5f, -0.9f}) sink.gamepadAxis(0, GamepadAxis.LEFT_Y, tilt);
        assertThat(focus()).isEqualTo("c");
        for (int i = 0; i < 26; i++) app.frame();
        assertThat(focus()).isEqualTo("d");
        tap(GamepadButton.EAST);
        assertThat(log).containsExactly("b");
        assertThat(ui.hasMenu()).isFalse();
    }

    @Test
    void eventsOfOneFrameEachMeetTheMenuThatTheLastOneLeft() {
        Panel second = column(named("x"), named("y")).onCancel(ui::back);
        ui.open(column(named("a"), button("more", () -> ui.open(second)), named("c")));
        tap(Key.DOWN, Key.ENTER, Key.DOWN, Key.ENTER, Key.ESCAPE, Key.DOWN, Key.ENTER);
        assertThat(log).containsExactly("y", "c");
    }

    @Test
    void aMenuHidesTheShortcutsAndButtonsBelowIt() {
        PushButton below = ui.show(named("below").anchor(Anchor.TOP).on(Key.P, () -> log.add("p")));
        tap(Key.P);
        ui.open(named("menu"));
        tap(Key.P);
        click(below);
        assertThat(log).containsExactly("p");
    }

    @Test
    void slidersStepDragBeyondTheirEndsAndMirror() {
        Slider slider = ui.open(slider(0, 1).step(0.1f).width(218).onChange(value -> log.add(value.toString())));
        point(slider);
        mouse(true);
        sink.cursor(-50, 0);
        sink.cursor(slider.bounds().x() + 9 + 178, 0);
        mouse(false);
        sink.cursor(0, 0);
        tap(Key.RIGHT, Key.RIGHT);
        speakHebrew();
        tap(Key.RIGHT);
        assertThat(log).containsExactly("0.5", "0.0", "0.9", "1.0", "0.9");
    }

    @Test
    void aBoundToggleShowsAndChangesItsValue() {
        Window window = world.resource(Window.class);
        Toggle toggle =
                ui.onFeedback(what -> log.add(what.name())).open(toggle("vsync").bind(window::vsync, window::vsync));
        tap(Key.SPACE);
        assertThat(window.vsync()).isFalse();
        window.vsync(true);
        assertThat(toggle.value()).isTrue();
        assertThat(log).containsExactly("CHANGE");
    }

    @Test
    void theFocusWalksThroughAListKeepingInViewAndThenLeavesIt() {
        ScrollList list = list().height(100);
        for (int i = 0; i < 20; i++) list.add(named("row" + i));
        ui.open(column(named("above"), list, named("below")));
        for (int i = 0; i < 20; i++) {
            tap(Key.DOWN);
            assertThat(focus()).isEqualTo("row" + i);
            Rect row = ui.focused().bounds(), box = list.bounds();
            assertThat(row.y()).isBetween(box.y(), box.y() + box.height() - row.height());
        }
        tap(Key.DOWN);
        assertThat(focus()).isEqualTo("below");
        tap(Key.UP, Key.PAGE_UP);
        assertThat(focus()).isEqualTo("row17");
    }

    @Test
    void aListScrollsByWheelBarAndArrowsAndHidesRowsFromTheMouse() {
        ScrollList list = list().size(100, 100);
        for (int i = 0; i < 40; i++) list.add(label("line").height(20));
        ui.open(list);
        point(list);
        sink.wheel(0, -2);
        tap(Key.UP);
        assertThat(list.offset()).isEqualTo(45);
        sink.cursor(list.bounds().x() + 92, list.bounds().centerY());
        mouse(true);
        sink.cursor(0, 900);
        mouse(false);
        assertThat(list.offset()).isEqualTo(40 * 24 - 4 + 12 - 100);
        PushButton hidden = named("hidden");
        list.clear().add(column().height(110), hidden).scrollTo(0);
        click(hidden);
        assertThat(log).isEmpty();
    }

    @Test
    void aFieldEditsWholeCharactersWordsAndSelections() {
        TextField field = ui.open(textField().onSubmit(log::add));
        type("one two 👍🏽e\u0301");
        tap(Key.BACKSPACE, Key.LEFT, Key.BACKSPACE);
        assertThat(field.value()).isEqualTo("one two👍🏽");
        chord(Key.LEFT_CONTROL, Key.BACKSPACE);
        chord(Key.LEFT_SHIFT, Key.HOME);
        chord(Key.LEFT_CONTROL, Key.X);
        tap(Key.END);
        chord(Key.LEFT_CONTROL, Key.V, Key.V, Key.Z);
        tap(Key.ENTER);
        assertThat(log).containsExactly("👍🏽one ");
    }

    @Test
    void aPasteIsMadeOneLineAndCutBetweenCharacters() {
        TextField field = ui.open(textField().maxLength(5));
        world.resource(Window.class).clipboard().write("a\r\nb\0c👍🏽");
        chord(Key.LEFT_CONTROL, Key.V);
        assertThat(field.value()).isEqualTo("a bc");
    }

    @Test
    void theMousePlacesTheCaretAndSelects() {
        ui.theme(Theme.BARE.text(text -> text.font(blocks("abcdefg")).size(8)));
        TextField field = ui.open(textField().value("abcdef").width(100));
        sink.cursor(field.bounds().x() + 6, 150);
        mouse(true);
        sink.cursor(field.bounds().x() + 19, 150);
        mouse(false);
        type("g");
        assertThat(field.value()).isEqualTo("agef");
    }

    @Test
    void aChatFieldTakesTheKeyboardUntilEscapeButNotTheKeyThatOpenedIt() {
        TextField field = textField();
        ui.show(column(field).on(Key.T, () -> ui.focus(field)));
        for (int i = 0; i < 2; i++) {
            sink.key(Key.T, true);
            type("t");
            sink.key(Key.T, false);
        }
        tap(Key.SPACE);
        assertThat(field.value()).isEqualTo("t");
        assertThat(gameHears()).isFalse();
        tap(Key.ESCAPE, Key.SPACE);
        assertThat(gameHears()).isTrue();
    }

    @Test
    void widgetsBorrowTheCursorAndAThemeReplacesIt() {
        Window window = world.resource(Window.class).cursor(Cursor.Shape.CROSSHAIR);
        PushButton button = named("b");
        TextField field = textField();
        Cursor.Picture glove =
                new Cursor.Picture(TextureData.of(2, 2, (x, y) -> x == 1 ? Color.RED : Color.BLUE), 1, 0);
        ui.scaling(Scaling.display(3))
                .theme(Theme.DARK.cursor(Cursor.Shape.HAND, glove))
                .show(column(button, field));
        point(field);
        draw();
        assertThat(window.cursor()).isEqualTo(Cursor.Shape.TEXT);
        point(button);
        draw();
        Cursor.Picture shown = (Cursor.Picture) window.cursor();
        assertThat(List.of(shown.image().width(), shown.hotX())).containsExactly(6, 3);
        assertThat(List.of(shown.image().channel(2, 5, 0), shown.image().channel(3, 5, 0)))
                .containsExactly(0f, 1f);
        sink.cursor(0, 0);
        draw();
        assertThat(window.cursor()).isEqualTo(Cursor.Shape.CROSSHAIR);
    }

    @Test
    void randomInputBreaksNothingAndLeavesTheWorldAlone() {
        long hash = world.hash();
        TextField field = textField().maxLength(12);
        ScrollList list = list().height(60);
        Panel menu = panel(field, slider(-1, 1), toggle("t"), list, button("clear", list::clear));
        menu.add(button(
                "add",
                () -> list.add(button("drop", () -> list.remove(list.children().get(0))))));
        ui.open(menu);
        Key[] keys = {
            Key.UP,
            Key.DOWN,
            Key.LEFT,
            Key.RIGHT,
            Key.TAB,
            Key.ENTER,
            Key.BACKSPACE,
            Key.DELETE,
            Key.HOME,
            Key.LEFT_SHIFT,
            Key.LEFT_CONTROL,
            Key.A,
            Key.X,
            Key.V,
            Key.Z,
            Key.PAGE_DOWN
        };
        int[] letters = "aש ب\u0301👍\u202e".codePoints().toArray();
        Random random = new Random(8);
        for (int i = 0; i < 4000; i++) {
            switch (random.nextInt(8)) {
                case 0 -> sink.cursor(100 + random.nextInt(200), random.nextInt(300));
                case 1 -> mouse(random.nextBoolean());
                case 2 -> sink.text(letters[random.nextInt(letters.length)]);
                case 3 -> draw();
                default -> sink.key(keys[random.nextInt(keys.length)], random.nextBoolean());
            }
            assertThat(field.value().codePoints().boxed().toList())
                    .hasSizeLessThan(13)
                    .noneMatch(c -> c >> 11 == 0x1b);
        }
        assertThat(world.hash()).isEqualTo(hash);
    }
}
