package dev.basalt.input;

import java.util.List;

/**
 * An action that is a number: {@code Axis.of("move.x", Binding.pair(Key.A, Key.D), GamepadAxis.LEFT_X)}. Of the
 * bindings that give a position, the strongest each way counts, so a key and a stick together are no faster than
 * either. Motions add up.
 */
public final class Axis extends Action {
    /** Values are rounded to a multiple of this. */
    public static final float STEP = 1f / 65_536;
    /** Values are limited to this magnitude. */
    public static final float LIMIT = 32_767;

    private Axis(String name, List<Binding> defaults, boolean local) {
        super(name, defaults, local);
    }

    /** Returns an axis that ticks and frames can read. */
    public static Axis of(String name, Binding... defaults) {
        return new Axis(name, List.of(defaults), false);
    }

    /** Returns an axis for frames only, such as one that moves a free camera. */
    public static Axis local(String name, Binding... defaults) {
        return new Axis(name, List.of(defaults), true);
    }
}
