package dev.basalt.input;

/** Mouse motion in window coordinates, or wheel motion in notches. Right and up are positive. */
public enum MouseAxis implements Control {
    X,
    Y,
    WHEEL_X,
    WHEEL_Y
}
