package dev.basalt.input;

/** A mouse button. */
public enum MouseButton implements Control {
    LEFT,
    RIGHT,
    MIDDLE,
    BACK,
    FORWARD,
    BUTTON_6,
    BUTTON_7,
    BUTTON_8
}
