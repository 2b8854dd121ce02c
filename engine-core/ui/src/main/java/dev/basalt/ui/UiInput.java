package dev.basalt.ui;

import dev.basalt.input.Control;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.InputFilter;
import dev.basalt.input.InputSink;
import dev.basalt.input.MouseButton;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hands each input event to the UI, laid out as the events before it have left it. */
final class UiInput implements InputFilter {
    // A stick counts as an arrow from the first tilt until it falls below the second.
    private static final float ENGAGE = 0.6f;
    private static final float LET_GO = 0.35f;

    final Set<Control> passed = new HashSet<>();

    private final Ui ui;
    /** The arrow that each gamepad's left stick is holding, across and then up. */
    private final @Nullable GamepadButton[] arrows = new GamepadButton[2 * InputSink.MAX_GAMEPADS];

    UiInput(Ui ui) {
        this.ui = ui;
    }

    @Override
    public boolean press(Control control) {
        if (passed.contains(control)) return false;
        ui.settle();
        if (!(control instanceof MouseButton button)) return ui.keys.press(control);
        return ui.keys.shortcut(button) || ui.pointer.press(button);
    }

    @Override
    public void release(Control control) {
        ui.settle();
        if (control == MouseButton.LEFT) ui.pointer.release();
        else ui.keys.release(control);
    }

    @Override
    public void cancel() {
        ui.pointer.held = null;
        ui.keys.cancel();
    }

    /** A fast mouse reports many times a frame, so only a drag is worth a fresh layout. */
    @Override
    public boolean cursor(float x, float y) {
        ui.pointer.place(x, y);
        if (ui.pointer.held != null) ui.settle();
        ui.pointer.moved();
        return ui.pointer.held != null || ui.inMenu();
    }

    @Override
    public boolean wheel(float x, float y) {
        ui.settle();
        return ui.pointer.wheel(y);
    }

    @Override
    public boolean text(int codePoint) {
        ui.settle();
        return ui.keys.text(codePoint);
    }

    @Override
    public boolean axis(int gamepad, GamepadAxis axis, float value) {
        if (axis == GamepadAxis.LEFT_X) tilt(2 * gamepad, value, GamepadButton.DPAD_LEFT, GamepadButton.DPAD_RIGHT);
        if (axis == GamepadAxis.LEFT_Y) tilt(2 * gamepad + 1, value, GamepadButton.DPAD_DOWN, GamepadButton.DPAD_UP);
        boolean steers = (axis == GamepadAxis.LEFT_X || axis == GamepadAxis.LEFT_Y) && ui.focused() != null;
        return !passed.contains(axis) && (ui.inMenu() || steers);
    }

    @Override
    public boolean coversPointer() {
        return ui.pointer.covers();
    }

    private void tilt(int index, float value, GamepadButton low, GamepadButton high) {
        GamepadButton held = arrows[index], side = value > 0 ? high : low;
        GamepadButton now = Math.abs(value) >= (held == side ? LET_GO : ENGAGE) ? side : null;
        if (now == held) return;
        arrows[index] = now;
        if (held != null) ui.keys.release(held);
        // A diagonal push is one step, along the axis that got there first.
        if (now != null && arrows[index ^ 1] == null && ui.focused() != null) press(now);
    }
}
