package dev.basalt.sprite;

/**
 * A moment in an animation, such as a footstep: the user data text of a cel in Aseprite.
 *
 * @param name that text
 */
public record SpriteCue(String name) {}
