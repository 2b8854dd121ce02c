package dev.basalt.ecs.internal;

/** What a world is doing, which decides what state may be touched. */
public enum Phase {
    IDLE,
    TICK,
    FRAME
}
