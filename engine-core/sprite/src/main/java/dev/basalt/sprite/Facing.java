package dev.basalt.sprite;

/**
 * How a sprite stands in the world. All but {@link #FIXED} turn to the camera, take only the scale and the turn about Z
 * from their transform, and look the same to an orthographic camera; they differ in depth, light and shadow.
 */
public enum Facing {
    /** Stands vertically, like a character. */
    UPRIGHT,
    /** Lies on the ground, like a puddle. */
    GROUND,
    /** Is parallel to the screen. */
    CAMERA,
    /** Lies in its entity's XY plane, like a poster. */
    FIXED
}
