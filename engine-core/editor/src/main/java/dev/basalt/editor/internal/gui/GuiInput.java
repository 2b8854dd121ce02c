package dev.basalt.editor.internal.gui;

import dev.basalt.editor.internal.Chord;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.InputSink;
import dev.basalt.input.Key;
import dev.basalt.input.MouseButton;
import dev.basalt.window.Window;
import dev.basalt.window.internal.shared.Desktop;
import dev.basalt.window.internal.shared.ToolWindow;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiKey;
import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Queues what all of the editor's windows report, and hands it to ImGui a pass at a time. */
public final class GuiInput {
    private static final int IMGUI_BUTTONS = 5;
    /** How long after one of our windows opens a loss of focus is taken to be its doing. */
    private static final int OPENING_FRAMES = 30;

    /** @param alone whether it needs a pass to itself, as a press or a release does */
    private record Event(boolean alone, Runnable deliver) {}

    private final Desktop desktop;
    private final GameInput game;
    private final Queue<Event> events = new ArrayDeque<>();
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private final Set<MouseButton> buttons = EnumSet.noneOf(MouseButton.class);
    private final Vector2f motion = new Vector2f();
    private BooleanSupplier waiting = () -> false;
    private @Nullable Chord pressed;
    private @Nullable Source pointedAt;
    private boolean placed;
    private boolean draggingWindow;
    private int framesSinceOpening = OPENING_FRAMES;

    GuiInput(Window main, InputSink gameDevices) {
        game = new GameInput(gameDevices);
        desktop = new Desktop(newWindow(main));
    }

    Desktop desktop() {
        return desktop;
    }

    public GameInput game() {
        return game;
    }

    /** Returns the key that went down in this pass with its modifiers, unless it is a modifier itself. */
    public @Nullable Chord pressed() {
        return pressed;
    }

    /** Keeps this pass's key from whoever asks later. */
    public void takePressed() {
        pressed = null;
    }

    public boolean isHeld(Key key) {
        return held.contains(key);
    }

    /** Returns how far the mouse moved in this pass, also while the cursor is captured. */
    public Vector2fc motion() {
        return motion;
    }

    /** Holds back presses and releases while a condition lasts. */
    public void waitWhile(BooleanSupplier condition) {
        waiting = condition;
    }

    ToolWindow newWindow(Window state) {
        return new ToolWindow(state, new Source(state));
    }

    /** From now on positions are on the desktop, and not in the main window. */
    void useDesktopPositions() {
        placed = true;
        game.useDesktopPositions();
    }

    boolean anyButtonHeld() {
        return !buttons.isEmpty();
    }

    void windowOpened() {
        framesSinceOpening = 0;
    }

    /** A window that follows the cursor reports it against a place that it may have left, so the desktop is asked. */
    void windowMoved() {
        draggingWindow = anyButtonHeld();
    }

    void beginFrame() {
        if (framesSinceOpening < OPENING_FRAMES) framesSinceOpening++;
    }

    boolean hasMore() {
        return !events.isEmpty() && !(events.element().alone && waiting.getAsBoolean());
    }

    void beginPass() {
        pressed = null;
        motion.zero();
    }

    /** Delivers one press or release, or else all that lies before the next. */
    void feed() {
        if (!anyButtonHeld() || desktop.windows().size() == 1) draggingWindow = false;
        if (draggingWindow) ImGui.getIO().addMousePosEvent(desktop.cursorX(), desktop.cursorY());
        if (hasMore() && events.element().alone) {
            events.remove().deliver.run();
            return;
        }
        while (!events.isEmpty() && !events.element().alone) {
            events.remove().deliver.run();
        }
    }

    private void deliver(Key key, boolean down) {
        if (down) held.add(key);
        else held.remove(key);
        boolean ctrl = isHeld(Key.LEFT_CONTROL) || isHeld(Key.RIGHT_CONTROL);
        boolean shift = isHeld(Key.LEFT_SHIFT) || isHeld(Key.RIGHT_SHIFT);
        boolean alt = isHeld(Key.LEFT_ALT) || isHeld(Key.RIGHT_ALT);
        boolean command = isHeld(Key.LEFT_SUPER) || isHeld(Key.RIGHT_SUPER);
        ImGuiIO io = ImGui.getIO();
        io.addKeyEvent(ImGuiKey.ModCtrl, ctrl);
        io.addKeyEvent(ImGuiKey.ModShift, shift);
        io.addKeyEvent(ImGuiKey.ModAlt, alt);
        io.addKeyEvent(ImGuiKey.ModSuper, command);
        if (KeyMap.of(key) != ImGuiKey.None) io.addKeyEvent(KeyMap.of(key), down);
        if (down && !KeyMap.isModifier(key)) {
            pressed = new Chord(key, ctrl || (command && io.getConfigMacOSXBehaviors()), shift, alt);
        }
    }

    private void deliver(MouseButton button, boolean down) {
        if (down) buttons.add(button);
        else buttons.remove(button);
        // ImGui numbers its buttons in the order of the enum.
        if (button.ordinal() < IMGUI_BUTTONS) ImGui.getIO().addMouseButtonEvent(button.ordinal(), down);
    }

    /** One window's reports. The game hears them at once, so that they reach this frame's ticks. */
    private final class Source implements InputSink {
        private final Window window;
        private final Set<MouseButton> down = EnumSet.noneOf(MouseButton.class);
        /** The buttons whose next release is made up by the window system, which still sends the true one. */
        private final Set<MouseButton> stillDown = EnumSet.noneOf(MouseButton.class);

        private double lastX = Double.NaN;
        private double lastY;

        Source(Window window) {
            this.window = window;
        }

        @Override
        public void key(Key key, boolean isDown) {
            game.key(key, isDown);
            events.add(new Event(true, () -> deliver(key, isDown)));
        }

        @Override
        public void mouseButton(MouseButton button, boolean isDown) {
            if (stillDown.remove(button) && !isDown) return;
            if (isDown) down.add(button);
            else down.remove(button);
            game.mouseButton(button, isDown);
            if (!isDown || !game.holdsCursor()) events.add(new Event(true, () -> deliver(button, isDown)));
        }

        @Override
        public void cursor(double x, double y) {
            boolean continues = pointedAt == this && !Double.isNaN(lastX);
            float across = continues ? (float) (x - lastX) : 0;
            float downwards = continues ? (float) (y - lastY) : 0;
            lastX = x;
            lastY = y;
            pointedAt = this;
            game.cursor(window, x, y);
            if (game.holdsCursor()) return;
            boolean captured = window.cursorCaptured();
            float desktopX = (float) x + (placed ? window.x() : 0);
            float desktopY = (float) y + (placed ? window.y() : 0);
            events.add(new Event(false, () -> {
                motion.add(across, downwards);
                if (!captured && !draggingWindow) ImGui.getIO().addMousePosEvent(desktopX, desktopY);
            }));
        }

        @Override
        public void cursorLost() {
            lastX = Double.NaN;
            game.cursorLost();
            // A drag goes on beyond the window's edge.
            if (pointedAt != this || !down.isEmpty() || window.cursorCaptured()) return;
            events.add(new Event(false, () -> ImGui.getIO().addMousePosEvent(-Float.MAX_VALUE, -Float.MAX_VALUE)));
        }

        @Override
        public void wheel(double x, double y) {
            game.wheel(x, y);
            if (game.holdsCursor()) return;
            events.add(new Event(false, () -> ImGui.getIO().addMouseWheelEvent((float) x, (float) y)));
        }

        @Override
        public void text(int codePoint) {
            game.text(codePoint);
            events.add(new Event(false, () -> ImGui.getIO().addInputCharacter(codePoint)));
        }

        @Override
        public void focusLost() {
            game.release();
            events.add(new Event(true, () -> List.copyOf(held).forEach(key -> deliver(key, false))));
            // A tab that is dragged out opens a window, to which the desktop may give the focus in mid-drag.
            if (framesSinceOpening < OPENING_FRAMES) stillDown.addAll(down);
            else List.copyOf(down).forEach(button -> mouseButton(button, false));
        }

        @Override
        public void surface(int windowWidth, int windowHeight, int pixelWidth, int pixelHeight) {}

        @Override
        public void gamepadConnected(int gamepad, String name) {
            game.sink().gamepadConnected(gamepad, name);
        }

        @Override
        public void gamepadDisconnected(int gamepad) {
            game.sink().gamepadDisconnected(gamepad);
        }

        @Override
        public void gamepadButton(int gamepad, GamepadButton button, boolean isDown) {
            game.sink().gamepadButton(gamepad, button, isDown && game.isLive());
        }

        @Override
        public void gamepadAxis(int gamepad, GamepadAxis axis, float value) {
            game.sink().gamepadAxis(gamepad, axis, game.isLive() ? value : 0);
        }
    }
}
