package dev.basalt.ui;

/** What the player has just done in a menu, for a sound or a rumble. */
public enum Feedback {
    /** Moved the focus, or the cursor onto a control. */
    MOVE,
    /** Fired a button. */
    ACTIVATE,
    /** Changed a toggle or a slider. */
    CHANGE,
    /** Used a shortcut, such as Escape to go back. */
    SHORTCUT
}
