package dev.basalt.ui;

import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Color;
import dev.basalt.console.Console;
import dev.basalt.input.Control;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.InputFilter;
import dev.basalt.input.Key;
import dev.basalt.text.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Console} on the screen. It has a {@link Ui} of its own, so that it is above the game's menus, is not one
 * of them, and keeps its looks whatever their theme and scale.
 */
final class ConsoleView implements InputFilter {
    private static final float TEXT_SIZE = 14;
    private static final int SHOWN_LINES = 80;
    private static final int PAGE_LINES = 10;
    private static final int WHEEL_LINES = 3;
    private static final int BANNER_LINES = 12;
    private static final int LISTED_CANDIDATES = 12;
    private static final Color INK = Color.srgb(0xe6e9ee);
    private static final Color FAINT = Color.srgb(0x98a2b3);
    private static final Color ACCENT = Color.srgb(0x7cc4ff);
    private static final Color AMBER = Color.srgb(0xffcf66);
    private static final Color RED = Color.srgb(0xff8a80);
    private static final Paint SHADE = Paint.color(new Color(0.004f, 0.005f, 0.008f, 0.97f));

    @Nullable
    Key key;

    private final Console console;
    private final Ui games;
    private final Supplier<Ui> factory;
    /** Whether errors show while it is closed, which somebody who is editing the game wants. */
    private final boolean showsErrors;

    private @Nullable Parts parts;
    private boolean open;
    private boolean dropsText;
    private List<Console.Line> shown = List.of();
    /** How many lines are hidden below. */
    private int scrolledBack;
    /** How many lines of the history back the field is, and what had been typed before. */
    private int recalled;

    private String draft = "";
    private long dismissedThrough = -1;

    private record Parts(Ui ui, Panel sheet, Panel lines, TextField field, Label hint, Panel banner) {}

    ConsoleView(Console console, Ui games, Supplier<Ui> factory, LaunchOptions options) {
        this.console = console;
        this.games = games;
        this.factory = factory;
        // The editor has a panel for all this.
        key = options.edit() ? null : Key.GRAVE_ACCENT;
        showsErrors = options.watch() && !options.edit();
    }

    void show(boolean on) {
        if (on == open) return;
        open = on;
        Parts made = parts();
        List<Console.Line> lines = console.lines();
        if (!lines.isEmpty()) dismissedThrough = lines.get(lines.size() - 1).number();
        made.banner.clear().visible(false);
        made.ui.input.cancel();
        if (on) {
            games.input.cancel();
            made.ui.open(made.sheet);
            fillLines();
            hint();
        } else {
            made.ui.close(made.sheet);
        }
    }

    void update(float seconds) {
        if (open) parts().ui.keys.repeat(seconds);
    }

    void draw() {
        if ((open || showsErrors) && shown != console.lines()) {
            if (open) fillLines();
            else fillBanner();
        }
        if (parts != null) parts.ui.draw();
    }

    void dispose() {
        if (parts != null) parts.ui.dispose();
    }

    @Override
    public boolean press(Control control) {
        dropsText = false;
        if (control == key) games.settle();
        boolean toggles = control == key && (open || !(games.focused() instanceof TextField));
        if (toggles || (open && control == Key.ESCAPE)) {
            show(!open);
            dropsText = toggles;
            return true;
        }
        if (!open) return false;
        if (control == Key.TAB) {
            complete();
        } else if (control == Key.UP || control == Key.DOWN) {
            recall(control == Key.UP ? 1 : -1);
        } else if (control == Key.PAGE_UP || control == Key.PAGE_DOWN) {
            scroll(control == Key.PAGE_UP ? PAGE_LINES : -PAGE_LINES);
        } else {
            parts().ui.input.press(control);
        }
        return true;
    }

    @Override
    public void release(Control control) {
        dropsText = false;
        if (open) parts().ui.input.release(control);
    }

    @Override
    public void cancel() {
        if (open) parts().ui.input.cancel();
    }

    @Override
    public boolean text(int codePoint) {
        return dropsText || (open && parts().ui.input.text(codePoint));
    }

    @Override
    public boolean cursor(float x, float y) {
        return open && parts().ui.input.cursor(x, y);
    }

    @Override
    public boolean wheel(float x, float y) {
        if (open) scroll((int) Math.signum(y) * WHEEL_LINES);
        return open;
    }

    @Override
    public boolean axis(int gamepad, GamepadAxis axis, float value) {
        return open;
    }

    @Override
    public boolean coversPointer() {
        return open;
    }

    private void submit(String line) {
        console.run(line);
        recalled = 0;
        scrolledBack = 0;
        type("");
    }

    private void complete() {
        type(console.complete(parts().field.value()).line());
    }

    private void recall(int step) {
        List<String> history = console.history();
        if (recalled == 0) draft = parts().field.value();
        recalled = Math.max(0, Math.min(history.size(), recalled + step));
        type(recalled == 0 ? draft : history.get(history.size() - recalled));
    }

    private void type(String line) {
        parts().field.value(line).key(Key.END, false, false);
        hint();
    }

    private void scroll(int lines) {
        scrolledBack = Math.max(0, Math.min(console.lines().size() - 1, scrolledBack + lines));
        fillLines();
    }

    private void hint() {
        String typed = parts().field.value();
        Console.Completion completion = console.complete(typed);
        List<String> words = completion.candidates();
        String listed = String.join("  ", words.subList(0, Math.min(LISTED_CANDIDATES, words.size())))
                + (words.size() > LISTED_CANDIDATES ? "  ..." : "");
        parts().hint
                .text(
                        typed.isBlank()
                                ? "\"help\" lists the commands. Tab completes, Up recalls, Page Up scrolls, Escape closes."
                                : (completion.usage() + "    " + listed).strip() + " ");
    }

    private void fillLines() {
        List<Console.Line> lines = console.lines();
        // New lines must not move what is being read.
        if (scrolledBack > 0 && !shown.isEmpty() && !lines.isEmpty()) {
            scrolledBack += (int) (lines.get(lines.size() - 1).number()
                    - shown.get(shown.size() - 1).number());
        }
        shown = lines;
        scrolledBack = Math.max(0, Math.min(scrolledBack, lines.size() - 1));
        int end = lines.size() - scrolledBack;
        Panel column = parts().lines.clear();
        lines.subList(Math.max(0, end - SHOWN_LINES), end).forEach(line -> column.add(label(line)));
    }

    /** Shows the errors that no news has followed, such as that of a reload which went well. */
    private void fillBanner() {
        shown = console.lines();
        List<Console.Line> errors = new ArrayList<>();
        for (Console.Line line : shown) {
            if (line.kind() == Console.Kind.INFO) errors.clear();
            if (line.kind() == Console.Kind.ERROR && line.number() > dismissedThrough) errors.add(line);
        }
        if (errors.isEmpty() && parts == null) return;
        Panel banner = parts().banner.clear().visible(!errors.isEmpty());
        int latest = 0;
        for (int i = 0; i < errors.size(); i++) {
            if (errors.get(i).text().equals(errors.get(0).text())) latest = i;
        }
        errors.stream().skip(latest).limit(BANNER_LINES).forEach(line -> banner.add(label(line)));
    }

    private static Label label(Console.Line line) {
        Color colour = switch (line.kind()) {
            case INPUT -> ACCENT;
            case OUTPUT -> INK;
            case INFO -> FAINT;
            case WARNING -> AMBER;
            case ERROR -> RED;
        };
        String text = line.kind() == Console.Kind.INPUT ? "> " + line.text() : line.text();
        return Widgets.label(text.isEmpty() ? " " : text).textStyle(style -> style.color(colour));
    }

    private Parts parts() {
        if (parts != null) return parts;
        Ui ui = factory.get()
                .theme(Theme.DARK.text(style -> style.font(Font.MONO).size(TEXT_SIZE)));
        Panel lines =
                Widgets.column().basis(0).grow(1).gap(1).justify(Justify.END).clip();
        TextField field = Widgets.textField()
                .onSubmit(this::submit)
                .onChange(typed -> hint())
                .style(style -> style.padding(5, 8, 5, 8));
        Label hint = Widgets.label(" ")
                .textStyle(style ->
                        style.color(FAINT).size(TEXT_SIZE - 2).maxLines(1).ellipsis(true));
        Panel sheet = shaded(Widgets.column(lines, field, hint)).gap(6).heightPercent(50);
        Panel banner = ui.show(shaded(Widgets.column()).gap(1).clickThrough().visible(false));
        parts = new Parts(ui, sheet, lines, field, hint, banner);
        return parts;
    }

    private static Panel shaded(Panel panel) {
        return panel.anchor(Anchor.TOP).widthPercent(100).padding(8, 12, 8, 12).style(style -> style.background(SHADE));
    }
}
