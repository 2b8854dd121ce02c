package dev.basalt.physics;

/** What moves a {@link Body}. */
public enum BodyType {
    /** Gravity, forces, contacts and joints move it. */
    DYNAMIC,
    /** It moves at its velocity, or to where the game puts its transform, and pushes dynamic bodies aside. */
    KINEMATIC,
    /** It stays where its transform puts it, as a collider with no body does. */
    STATIC,
    /** It stays in place too, but carries what touches it as if it moved at its velocity. */
    CONVEYOR
}
