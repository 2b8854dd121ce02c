package dev.basalt.input;

import java.util.List;

/**
 * An action that is held or not: {@code Button.of("jump", Key.SPACE, GamepadButton.SOUTH)}. Any of its bindings holds
 * it; an analogue one does so from half way.
 */
public final class Button extends Action {
    private Button(String name, List<Binding> defaults, boolean local) {
        super(name, defaults, local);
    }

    /** Returns a button that ticks and frames can read. */
    public static Button of(String name, Binding... defaults) {
        return new Button(name, List.of(defaults), false);
    }

    /** Returns a button for frames only, such as one that opens a menu. */
    public static Button local(String name, Binding... defaults) {
        return new Button(name, List.of(defaults), true);
    }
}
