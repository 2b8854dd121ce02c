package dev.basalt.physics;

/** What moves a {@link Body}. */
public enum BodyType {
    /** Gravity, forces, contacts and joints move it. */
    DYNAMIC,
    /** It moves at the velocity that the game gives it, and pushes dynamic bodies aside. */
    KINEMATIC,
    /** It stays where its transform puts it, as a collider with no body does. */
    STATIC
}
