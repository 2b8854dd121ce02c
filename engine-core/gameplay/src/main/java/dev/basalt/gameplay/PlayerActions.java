package dev.basalt.gameplay;

import dev.basalt.input.Axis;
import dev.basalt.input.Binding;
import dev.basalt.input.Button;
import dev.basalt.input.GamepadAxis;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Key;
import dev.basalt.input.MouseAxis;

/** The actions that steer a {@link PlayerController}. Rebind them like any other. */
public final class PlayerActions {
    /** Walks to the right of the view. */
    public static final Axis MOVE_X = Axis.of("player.move.x", Binding.pair(Key.A, Key.D), GamepadAxis.LEFT_X);
    /** Walks the way that the player looks. */
    public static final Axis MOVE_Y = Axis.of("player.move.y", Binding.pair(Key.S, Key.W), GamepadAxis.LEFT_Y);
    /** Looks right, in radians. */
    public static final Axis LOOK_X = Axis.of(
            "player.look.x",
            MouseAxis.X.times(0.0025f),
            GamepadAxis.RIGHT_X.perSecond(3),
            Binding.pair(Key.LEFT, Key.RIGHT).perSecond(2));
    /** Looks up, in radians. */
    public static final Axis LOOK_Y = Axis.of(
            "player.look.y",
            MouseAxis.Y.times(0.0025f),
            GamepadAxis.RIGHT_Y.perSecond(2),
            Binding.pair(Key.DOWN, Key.UP).perSecond(1.2f));
    /** Jumps. */
    public static final Button JUMP = Button.of("player.jump", Key.SPACE, GamepadButton.SOUTH);
    /** Runs while it is held. */
    public static final Button RUN = Button.of("player.run", Key.LEFT_SHIFT, GamepadButton.LEFT_STICK);

    /** Uses the {@link Interactable} that an {@link Interactor} is prompted for. */
    public static final Button INTERACT = Button.of("player.interact", Key.E, GamepadButton.WEST);

    private PlayerActions() {}
}
