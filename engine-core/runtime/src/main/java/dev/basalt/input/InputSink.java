package dev.basalt.input;

/**
 * Where a window, or a test, reports what the devices do. Call it on the main thread, between frames; what it is told
 * shows in the next frame and the next tick. Reporting a state that a control already has does nothing, so key repeats
 * and polled gamepads need no filtering.
 */
public interface InputSink {
    /** The number of gamepads that can be connected at once. Their ids run from 0. */
    int MAX_GAMEPADS = 16;

    /** Reports a key going down or up. */
    void key(Key key, boolean down);

    /** Reports a mouse button going down or up. */
    void mouseButton(MouseButton button, boolean down);

    /**
     * Reports the size of the window in its own coordinates, which are those of {@link #cursor}, and in pixels. The two
     * differ under display scaling. Until this is called they are taken to be the same.
     */
    void surface(int windowWidth, int windowHeight, int pixelWidth, int pixelHeight);

    /**
     * Reports the cursor's position in window coordinates, from the top left. Mouse motion is the difference between
     * successive positions, which are unbounded while the cursor is captured.
     */
    void cursor(double x, double y);

    /**
     * Reports that the cursor left the window, or is about to jump because it was captured or freed. The next position
     * then causes no motion.
     */
    void cursorLost();

    /** Reports wheel motion in notches: positive is to the right, and away from the user. */
    void wheel(double x, double y);

    /** Reports a typed character. */
    void text(int codePoint);

    /** Reports that the window lost focus, which releases every key and mouse button. */
    void focusLost();

    /** Reports a gamepad that was plugged in, or was there at the start. */
    void gamepadConnected(int gamepad, String name);

    /** Reports a gamepad that was unplugged, which releases its buttons and centres its axes. */
    void gamepadDisconnected(int gamepad);

    /** Reports a gamepad button going down or up. */
    void gamepadButton(int gamepad, GamepadButton button, boolean down);

    /**
     * Reports an axis with no dead zone applied. Sticks run from -1 to 1, with right and <em>up</em> positive; triggers
     * run from 0 at rest to 1.
     */
    void gamepadAxis(int gamepad, GamepadAxis axis, float value);
}
