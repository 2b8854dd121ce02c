package dev.basalt.examples.arena.rules;

import dev.basalt.input.Button;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.Key;
import dev.basalt.input.MouseButton;

/** What a hero can do beyond moving and looking. */
public final class Controls {
    public static final Button FIRE =
            Button.of("arena.fire", MouseButton.LEFT, Key.LEFT_CONTROL, GamepadAxis.RIGHT_TRIGGER);
    public static final Button LOB = Button.of("arena.lob", MouseButton.RIGHT, Key.Q, GamepadAxis.LEFT_TRIGGER);

    private Controls() {}
}
