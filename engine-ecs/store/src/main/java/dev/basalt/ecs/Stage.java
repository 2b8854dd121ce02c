package dev.basalt.ecs;

/** The parts of a tick and of a frame, in the order in which they run. */
public enum Stage {
    /** Tick: the tick's input becomes the state of actions. */
    INPUT,
    /** Tick: game logic. */
    UPDATE,
    /** Tick: physics. */
    PHYSICS,
    /** Tick: animation. */
    ANIMATION,
    /** Tick: game logic that reacts to physics and animation. */
    LATE_UPDATE,
    /** Tick: world transforms are brought up to date. */
    TRANSFORMS,
    /** Frame: local logic, such as camera controls. */
    FRAME_UPDATE,
    /** Frame: local entities and cameras are placed between the last two ticks. */
    INTERPOLATION,
    /** Frame: menus and displays. */
    UI,
    /** Frame: what is visible becomes draw lists. */
    CULLING,
    /** Frame: drawing. */
    RENDER,
    /** Frame: sound. */
    AUDIO;

    /** Returns whether this stage belongs to a tick, which sees and changes only simulated state. */
    public boolean isTick() {
        return compareTo(FRAME_UPDATE) < 0;
    }
}
