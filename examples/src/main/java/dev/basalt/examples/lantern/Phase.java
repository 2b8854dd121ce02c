package dev.basalt.examples.lantern;

import dev.basalt.ecs.Resource;

/** Where the game stands. Only {@code PLAYING} heeds the controls. */
@Resource("lantern.phase")
public enum Phase {
    TITLE,
    PLAYING,
    TALKING,
    ENDED
}
