package dev.basalt.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.console.Console;
import dev.basalt.input.Devices;
import dev.basalt.input.InputSink;
import dev.basalt.input.Key;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConsoleViewTest extends Fixture {
    private final List<String> greeted = new ArrayList<>();

    record Greet(String name) {}

    private Console console() {
        Console console = app.world().resource(Console.class);
        console.command("greet", "", Greet.class, greet -> greeted.add(greet.name()));
        return console;
    }

    /** A window reports the key, and then its character. */
    private void toggle() {
        InputSink sink = app.world().resource(Devices.class).sink();
        sink.key(Key.GRAVE_ACCENT, true);
        sink.text('`');
        sink.key(Key.GRAVE_ACCENT, false);
        app.frame();
    }

    private void enter(String text) {
        type(text);
        tap(Key.ENTER);
        app.frame();
    }

    @Test
    void completesRunsAndRecallsLines() {
        Console console = console();
        toggle();
        type("gre");
        tap(Key.TAB);
        enter("Ada");
        enter("greet Bo");
        tap(Key.UP, Key.UP, Key.UP);
        enter("m");
        type("greet Cy");
        tap(Key.UP, Key.DOWN);
        enter("d");
        assertThat(greeted).containsExactly("Ada", "Bo", "Adam", "Cyd");
        assertThat(console.history()).first().isEqualTo("greet Ada");
    }

    @Test
    void takesTheKeysFromTheGameAndItsMenuOnlyWhileOpen() {
        Devices devices = app.world().resource(Devices.class);
        toggle();
        devices.sink().key(Key.W, true);
        app.frame();
        assertThat(devices.held(Key.W)).isFalse();
        assertThat(ui.hasMenu()).isFalse();

        ui.open(Widgets.button("Go", () -> greeted.add("pressed")).onCancel(() -> greeted.add("cancelled")));
        tap(Key.ENTER, Key.ESCAPE);
        assertThat(greeted).isEmpty();
        tap(Key.ENTER);
        assertThat(greeted).containsExactly("pressed");
    }

    @Test
    void leavesItsKeyToAFieldThatIsBeingTypedIn() {
        TextField field = ui.open(Widgets.textField());
        toggle();
        assertThat(field.value()).isEqualTo("`");
    }

    @Test
    void aGameCanTakeTheKeyAway() {
        console();
        ui.consoleKey(null);
        toggle();
        enter("greet Ada");
        ui.showConsole(true);
        enter("greet Bo");
        assertThat(greeted).containsExactly("Bo");
    }
}
