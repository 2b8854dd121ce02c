package dev.basalt.camera;

/** How a camera flattens the world. */
public enum Projection {
    /** Far things look smaller. */
    PERSPECTIVE,
    /** Size does not depend on distance. */
    ORTHOGRAPHIC
}
