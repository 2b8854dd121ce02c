package dev.basalt.input;

import dev.basalt.math.Maths;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes the window's reports, drops the repeats, and hands each change to the readers or to a rebind menu. */
final class DeviceEvents implements InputSink {
    private static final int AXES = GamepadAxis.values().length;
    private static final float DELIBERATE_TILT = 0.6f;
    private static final float RESTING_TILT = 0.2f;

    final ControlReader ticks = new ControlReader();
    final ControlReader frames = new ControlReader();
    final Gamepads gamepads = new Gamepads();
    final StringBuilder typed = new StringBuilder();
    /** The first is asked first. */
    final List<InputFilter> filters = new CopyOnWriteArrayList<>();
    /** A bit for each seat that hears the keyboard and mouse. */
    long keyboardSeats = 1;
    /** Whether there is a mouse at all, which there never is headless or offscreen. */
    boolean cursorEverSeen;

    @Nullable
    Consumer<Binding> listener;

    // A button that went to the listener is physically down, but was never delivered to the readers.
    private final boolean[] physical = new boolean[ControlReader.BUTTONS];
    private final boolean[] delivered = new boolean[ControlReader.BUTTONS];
    private final float[] physicalAxes = new float[MAX_GAMEPADS * AXES];
    private final boolean[] mutedAxes = new boolean[MAX_GAMEPADS * AXES];
    private double windowX = Double.NaN;
    private double windowY = Double.NaN;
    private double pixelsPerUnitX = 1;
    private double pixelsPerUnitY = 1;

    @Override
    public void key(Key key, boolean down) {
        change(key.ordinal(), key, down);
    }

    @Override
    public void mouseButton(MouseButton button, boolean down) {
        change(ControlReader.index(button), button, down);
    }

    @Override
    public void surface(int windowWidth, int windowHeight, int pixelWidth, int pixelHeight) {
        if (windowWidth <= 0 || windowHeight <= 0 || pixelWidth <= 0 || pixelHeight <= 0) return; // Minimised.
        pixelsPerUnitX = (double) pixelWidth / windowWidth;
        pixelsPerUnitY = (double) pixelHeight / windowHeight;
    }

    @Override
    public void cursor(double x, double y) {
        if (!Double.isFinite(x + y)) return;
        boolean taken = false;
        for (int i = 0; i < filters.size(); i++) {
            taken |= filters.get(i).cursor((float) (x * pixelsPerUnitX), (float) (y * pixelsPerUnitY));
        }
        if (!taken && !Double.isNaN(windowX)) {
            move(MouseAxis.X, x - windowX);
            move(MouseAxis.Y, windowY - y);
        }
        windowX = x;
        windowY = y;
        cursorEverSeen = true;
    }

    @Override
    public void cursorLost() {
        windowX = Double.NaN;
        windowY = Double.NaN;
        for (InputFilter filter : filters) filter.cursor(Float.NaN, Float.NaN);
    }

    @Override
    public void wheel(double x, double y) {
        if (!Double.isFinite(x + y) || (x == 0 && y == 0)) return;
        if (listener != null) {
            boolean vertical = Math.abs(y) >= Math.abs(x);
            offer(vertical ? half(MouseAxis.WHEEL_Y, y) : half(MouseAxis.WHEEL_X, x));
        } else if (!anyFilter(filter -> filter.wheel((float) x, (float) y))) {
            move(MouseAxis.WHEEL_X, x);
            move(MouseAxis.WHEEL_Y, y);
        }
    }

    @Override
    public void text(int codePoint) {
        if (Character.isValidCodePoint(codePoint) && !anyFilter(filter -> filter.text(codePoint))) {
            typed.appendCodePoint(codePoint);
        }
    }

    @Override
    public void focusLost() {
        release(0, ControlReader.FIRST_PAD_BUTTON);
    }

    @Override
    public void gamepadConnected(int gamepad, String name) {
        gamepads.connect(gamepad, name);
    }

    @Override
    public void gamepadDisconnected(int gamepad) {
        if (!gamepads.isConnected(gamepad)) return;
        int first = ControlReader.FIRST_PAD_BUTTON + gamepad * ControlReader.PAD_BUTTONS;
        release(first, first + ControlReader.PAD_BUTTONS);
        for (GamepadAxis axis : GamepadAxis.values()) gamepadAxis(gamepad, axis, 0);
        gamepads.disconnect(gamepad);
    }

    @Override
    public void gamepadButton(int gamepad, GamepadButton button, boolean down) {
        if (gamepads.isConnected(gamepad)) change(ControlReader.index(gamepad, button), button, down);
    }

    @Override
    public void gamepadAxis(int gamepad, GamepadAxis axis, float value) {
        if (!gamepads.isConnected(gamepad) || Float.isNaN(value)) return;
        int index = gamepad * AXES + axis.ordinal();
        boolean pushed = Math.abs(value) >= DELIBERATE_TILT && Math.abs(physicalAxes[index]) < DELIBERATE_TILT;
        physicalAxes[index] = value;
        if (Math.abs(value) < RESTING_TILT) mutedAxes[index] = false;
        if (pushed && listener != null) {
            mutedAxes[index] = true;
            offer(half(axis, value));
        }
        float tilt = mutedAxes[index] || listener != null ? 0 : Maths.clamp(value, -1, 1);
        for (int i = 0; i < filters.size(); i++) {
            if (filters.get(i).axis(gamepad, axis, tilt)) tilt = 0;
        }
        gamepads.move(gamepad, axis, tilt);
    }

    boolean pointerCovered() {
        return anyFilter(InputFilter::coversPointer);
    }

    void step(ControlReader reader) {
        reader.step(pixelX(), pixelY());
    }

    private void change(int button, Control control, boolean down) {
        if (physical[button] == down) return;
        physical[button] = down;
        if (down && listener != null) {
            offer(control);
        } else if (!down) {
            deliver(button, false);
            if (!filters.isEmpty()) filters.forEach(filter -> filter.release(control));
        } else if (filters.isEmpty() || !anyFilter(filter -> filter.press(control))) {
            deliver(button, true);
        }
    }

    private boolean anyFilter(Predicate<InputFilter> takes) {
        for (int i = 0; i < filters.size(); i++) {
            if (takes.test(filters.get(i))) return true;
        }
        return false;
    }

    private void release(int from, int to) {
        filters.forEach(InputFilter::cancel);
        for (int button = from; button < to; button++) {
            physical[button] = false;
            deliver(button, false);
        }
    }

    private void deliver(int button, boolean down) {
        if (delivered[button] == down) return;
        delivered[button] = down;
        ticks.toggle(button, pixelX(), pixelY());
        frames.toggle(button, pixelX(), pixelY());
    }

    private void move(MouseAxis axis, double amount) {
        ticks.move(axis, amount);
        frames.move(axis, amount);
    }

    private void offer(Binding binding) {
        Consumer<Binding> waiting = listener;
        listener = null; // First, so that the listener can listen again for the second key of a pair.
        if (waiting != null) waiting.accept(binding);
    }

    private float pixelX() {
        return (float) (windowX * pixelsPerUnitX);
    }

    private float pixelY() {
        return (float) (windowY * pixelsPerUnitY);
    }

    private static Binding half(Binding axis, double value) {
        return value > 0 ? axis.positive() : axis.negative();
    }
}
