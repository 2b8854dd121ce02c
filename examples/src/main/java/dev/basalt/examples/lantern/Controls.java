package dev.basalt.examples.lantern;

import dev.basalt.input.Button;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Key;

public final class Controls {
    public static final Button LEFT =
            Button.of("left", Key.A, Key.LEFT, GamepadButton.DPAD_LEFT, GamepadAxis.LEFT_X.negative());
    public static final Button RIGHT =
            Button.of("right", Key.D, Key.RIGHT, GamepadButton.DPAD_RIGHT, GamepadAxis.LEFT_X.positive());
    public static final Button JUMP = Button.of("jump", Key.SPACE, Key.Z, GamepadButton.SOUTH);
    public static final Button SWING = Button.of("swing", Key.J, Key.X, GamepadButton.WEST);
    public static final Button TALK = Button.of("talk", Key.E, Key.UP, GamepadButton.NORTH);

    private Controls() {}
}
