package dev.basalt.input;

/**
 * Sees what the devices do, in order, before the game does, and may keep it: the way in for a user interface. It is
 * called between frames. Add one with {@link Devices#addFilter}.
 */
public interface InputFilter {
    /**
     * Hears of a key, mouse button or gamepad button going down. If it returns true, neither this press nor its release
     * reaches an action, {@link Devices} or a later filter.
     */
    default boolean press(Control control) {
        return false;
    }

    /** Hears of every release, also of a press that it did not take. */
    default void release(Control control) {}

    /** Hears that focus or a gamepad was lost, so that what was held gets no release. */
    default void cancel() {}

    /** Hears where the cursor is in pixels, which is NaN outside the window. True keeps the motion from the game. */
    default boolean cursor(float x, float y) {
        return false;
    }

    /** Hears of wheel motion in notches, and returns whether it takes it. */
    default boolean wheel(float x, float y) {
        return false;
    }

    /** Hears of a typed character, and returns whether it takes it. */
    default boolean text(int codePoint) {
        return false;
    }

    /** Hears where a stick or trigger is, with no dead zone. True shows it to the game as at rest. */
    default boolean axis(int gamepad, GamepadAxis axis, float value) {
        return false;
    }

    /** Returns whether the cursor is over something of this filter's, so that the game gets no pointer ray. */
    default boolean coversPointer() {
        return false;
    }
}
