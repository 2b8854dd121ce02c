package dev.basalt.input;

/** A gamepad axis. Sticks run from -1 to 1, with right and up positive; triggers run from 0 to 1. */
public enum GamepadAxis implements Control {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER
}
