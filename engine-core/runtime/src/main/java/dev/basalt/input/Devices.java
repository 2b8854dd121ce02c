package dev.basalt.input;

import dev.basalt.ecs.Resource;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * This machine's keyboard, mouse and gamepads as of this frame: a local resource for cameras and menus, which keeps
 * working while the game is paused. Ticks read {@link Input} instead.
 */
@Resource(local = true)
public final class Devices {
    final DeviceEvents events = new DeviceEvents();

    private final ControlReader reader = events.frames;
    private final Input actions;
    private String text = "";

    Devices(Bindings bindings) {
        actions = new Input(bindings, true);
    }

    /** Returns the actions of a seat during this frame, local ones included, as this machine's devices drive them. */
    public Actions of(int seat) {
        return actions.of(seat);
    }

    /** Returns whether a key is down. Even the briefest tap is held for one frame. */
    public boolean held(Key key) {
        return reader.down[key.ordinal()];
    }

    /** Returns whether a mouse button is down. */
    public boolean held(MouseButton button) {
        return reader.down[ControlReader.index(button)];
    }

    /** Returns whether a button of one gamepad is down, whatever its seat. */
    public boolean held(int gamepad, GamepadButton button) {
        return reader.down[ControlReader.index(Gamepads.check(gamepad), button)];
    }

    /** Returns whether a key went down in this frame. */
    public boolean pressed(Key key) {
        return held(key) && reader.changed[key.ordinal()];
    }

    /** Returns whether a mouse button went down in this frame. */
    public boolean pressed(MouseButton button) {
        return held(button) && reader.changed[ControlReader.index(button)];
    }

    /** Returns whether a button of one gamepad went down in this frame, as for "press Start to join". */
    public boolean pressed(int gamepad, GamepadButton button) {
        return held(gamepad, button) && reader.changed[ControlReader.index(gamepad, button)];
    }

    /** Returns whether a key came up in this frame. */
    public boolean released(Key key) {
        return !held(key) && reader.changed[key.ordinal()];
    }

    /** Returns whether a mouse button came up in this frame. */
    public boolean released(MouseButton button) {
        return !held(button) && reader.changed[ControlReader.index(button)];
    }

    /** Returns whether a button of one gamepad came up in this frame. */
    public boolean released(int gamepad, GamepadButton button) {
        return !held(gamepad, button) && reader.changed[ControlReader.index(gamepad, button)];
    }

    /** Returns how far the mouse or its wheel moved since the frame before. */
    public float motion(MouseAxis axis) {
        return reader.motion[axis.ordinal()];
    }

    /** Returns whether the cursor's position is known, which it is not outside the window. */
    public boolean hasCursor() {
        return !Float.isNaN(reader.cursorX);
    }

    /** Returns the cursor's distance from the left of the picture in pixels, or NaN. */
    public float cursorX() {
        return reader.cursorX;
    }

    /** Returns the cursor's distance from the top of the picture in pixels, or NaN. */
    public float cursorY() {
        return reader.cursorY;
    }

    /** Returns what was typed since the frame before, in the player's keyboard layout. */
    public String text() {
        return text;
    }

    /** Returns the gamepads, their seats and their dead zones. */
    public Gamepads gamepads() {
        return events.gamepads;
    }

    /**
     * Chooses the seats that hear the keyboard and mouse: seat 0 at first. Seats that share them need their own
     * bindings.
     */
    public void assignKeyboard(int... seats) {
        long mask = 0;
        for (int seat : seats) mask |= 1L << TickInput.checkSeat(seat);
        events.keyboardSeats = mask;
    }

    /**
     * Waits for the next key or button to be pressed, wheel to be turned, or stick or trigger to be pushed, and hands
     * it to {@code listener}, once, between frames. That press reaches no action.
     */
    public void listen(Consumer<Binding> listener) {
        events.listener = Objects.requireNonNull(listener, "listener");
    }

    /** Returns whether {@link #listen} is still waiting. */
    public boolean listening() {
        return events.listener != null;
    }

    /** Stops waiting, without calling the listener. */
    public void stopListening() {
        events.listener = null;
    }

    /** Shows input to a filter first, ahead of those that were added earlier. */
    public void addFilter(InputFilter filter) {
        events.filters.add(0, Objects.requireNonNull(filter, "filter"));
    }

    /** Returns where a window, or a test, reports what the devices do. */
    public InputSink sink() {
        return events;
    }

    void advance(ActionValues next) {
        actions.advance(next);
        text = events.typed.isEmpty() ? "" : events.typed.toString();
        events.typed.setLength(0);
    }
}
