package dev.basalt.input;

/** A gamepad button. Face buttons are named for their place: {@link #SOUTH} is A on an Xbox pad. */
public enum GamepadButton implements Control {
    SOUTH,
    EAST,
    WEST,
    NORTH,
    LEFT_BUMPER,
    RIGHT_BUMPER,
    BACK,
    START,
    GUIDE,
    LEFT_STICK,
    RIGHT_STICK,
    DPAD_UP,
    DPAD_RIGHT,
    DPAD_DOWN,
    DPAD_LEFT
}
