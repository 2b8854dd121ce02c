package dev.basalt.input;

/** One physical thing that a player can press or move. It is also the simplest binding. */
public sealed interface Control extends Binding permits Key, MouseButton, MouseAxis, GamepadButton, GamepadAxis {}
