package dev.basalt.ui;

import dev.basalt.input.Control;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Key;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keyboard and gamepads: shortcuts, moving the focus, pressing and typing. */
final class Keys {
    private static final float REPEAT_DELAY = 0.4f;
    private static final float REPEAT_TYPING = 0.035f;
    private static final float REPEAT_MOVING = 0.09f;

    private static final Set<Control> CONFIRM = Set.of(Key.ENTER, Key.KEYPAD_ENTER, Key.SPACE, GamepadButton.SOUTH);
    private static final Set<Control> LEAVE_FIELD = Set.of(Key.ESCAPE, Key.TAB, Key.UP, Key.DOWN);
    private static final Set<Control> REPEAT_IN_FIELD = Set.of(Key.LEFT, Key.RIGHT, Key.BACKSPACE, Key.DELETE);

    /** The widget that a confirming key is holding down. */
    @Nullable
    Widget<?> armed;

    private final Ui ui;
    private final Set<Control> down = new HashSet<>();
    private @Nullable Control armedBy;
    private @Nullable Control repeating;
    private float untilRepeat;
    /** Whether the last key was a shortcut, whose character must not land in a field that it opened. */
    private boolean dropsText;

    Keys(Ui ui) {
        this.ui = ui;
    }

    boolean shift() {
        return down.contains(Key.LEFT_SHIFT) || down.contains(Key.RIGHT_SHIFT);
    }

    private boolean command() {
        // Windows reports AltGr, which types characters, as Control with the right Alt.
        return Stream.of(Key.LEFT_CONTROL, Key.RIGHT_CONTROL, Key.LEFT_SUPER, Key.RIGHT_SUPER)
                        .anyMatch(down::contains)
                && !down.contains(Key.RIGHT_ALT);
    }

    /** Returns whether the UI takes it. */
    boolean press(Control control) {
        down.add(control);
        dropsText = false;
        repeating = null;
        untilRepeat = REPEAT_DELAY;
        boolean inMenu = ui.inMenu();
        Widget<?> focus = ui.focused();
        if (focus instanceof TextField field && control instanceof Key key && !LEAVE_FIELD.contains(key)) {
            if (REPEAT_IN_FIELD.contains(key)) repeating = key;
            field.key(key, command(), shift());
        } else if (focus != null && !inMenu && (control == Key.ESCAPE || control == GamepadButton.EAST)) {
            ui.blur();
        } else if (shortcut(control)) {
            dropsText = true;
        } else if (focus != null && CONFIRM.contains(control)) {
            ui.pointing = false;
            armed = focus;
            armedBy = control;
        } else if (focus != null && navigate(control, focus)) {
            repeating = control;
        } else {
            return inMenu;
        }
        return true;
    }

    void release(Control control) {
        down.remove(control);
        dropsText = false;
        if (control == repeating) repeating = null;
        if (control != armedBy) return;
        Widget<?> released = armed;
        armed = null;
        armedBy = null;
        if (released != null && released == ui.focused()) released.activate();
    }

    boolean text(int codePoint) {
        if (dropsText) return true;
        if (!(ui.focused() instanceof TextField field)) return ui.inMenu();
        field.type(codePoint);
        return true;
    }

    void cancel() {
        down.clear();
        interrupt();
    }

    /** Forgets what is being pressed or repeated, as when a menu opens or closes. */
    void interrupt() {
        armed = null;
        armedBy = null;
        repeating = null;
    }

    void repeat(float seconds) {
        if (repeating == null) return;
        untilRepeat -= seconds;
        Widget<?> focus = ui.focused();
        if (untilRepeat > 0 || focus == null) return;
        if (focus instanceof TextField field && repeating instanceof Key key && REPEAT_IN_FIELD.contains(key)) {
            untilRepeat = REPEAT_TYPING;
            field.key(key, command(), shift());
        } else {
            untilRepeat = REPEAT_MOVING;
            navigate(repeating, focus);
        }
    }

    /** Runs the action for a control in the topmost layer that has one, and returns whether there was one. */
    boolean shortcut(Control control) {
        for (int i = ui.layers.size() - 1; i >= 0; i--) {
            Runnable action = shortcutIn(ui.layers.get(i).root, control);
            if (action != null) {
                ui.feedback(Feedback.SHORTCUT);
                action.run();
                return true;
            }
            if (ui.layers.get(i).blocks()) break;
        }
        return false;
    }

    private static @Nullable Runnable shortcutIn(Widget<?> widget, Control control) {
        if (!widget.shown || !widget.active) return null;
        for (Widget<?> child : widget.contents()) {
            Runnable found = shortcutIn(child, control);
            if (found != null) return found;
        }
        return widget.shortcuts.get(control);
    }

    private boolean navigate(Control control, Widget<?> focus) {
        int across = is(control, Key.RIGHT, GamepadButton.DPAD_RIGHT) - is(control, Key.LEFT, GamepadButton.DPAD_LEFT);
        int below = is(control, Key.DOWN, GamepadButton.DPAD_DOWN) - is(control, Key.UP, GamepadButton.DPAD_UP);
        int pages = is(control, Key.PAGE_DOWN, GamepadButton.RIGHT_BUMPER)
                - is(control, Key.PAGE_UP, GamepadButton.LEFT_BUMPER);
        if (across == 0 && below == 0 && pages == 0 && control != Key.TAB) return false;
        ui.pointing = false;
        Widget<?> root = Objects.requireNonNull(focus.layer()).root, next = null;
        if (control == Key.TAB) {
            next = Focus.inOrder(root, focus, shift() ? -1 : 1);
        } else if (pages != 0) {
            next = page(focus, pages);
        } else if (!focus.nudge(across, below)) {
            next = Focus.towards(root, focus, across, below);
        }
        if (next != null && next != focus) {
            ui.moveFocus(next, true);
            ui.feedback(Feedback.MOVE);
        }
        return true;
    }

    /** Scrolls the list around the focus by its height, and returns the row that is then where the focus was. */
    private static @Nullable Widget<?> page(Widget<?> focus, int direction) {
        for (Widget<?> above = focus; above != null; above = above.parent) {
            if (!(above instanceof ScrollList list)) continue;
            float distance = direction * (list.h - list.insets().down());
            list.scrollBy(distance);
            float goal = focus.top() + distance;
            return Focus.candidates(list).stream()
                    .min(Comparator.comparingDouble(row -> Math.abs(row.top() - goal)))
                    .orElse(null);
        }
        return null;
    }

    private static int is(Control control, Key key, GamepadButton button) {
        return control == key || control == button ? 1 : 0;
    }
}
