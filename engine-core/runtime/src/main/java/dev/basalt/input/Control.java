package dev.basalt.input;

/** One physical thing that a player can press or move. */
public sealed interface Control permits Key, MouseButton, MouseAxis, GamepadButton, GamepadAxis {}
