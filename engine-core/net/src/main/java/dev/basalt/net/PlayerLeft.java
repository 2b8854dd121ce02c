package dev.basalt.net;

import dev.basalt.ecs.Event;

/** Sent on a server when a seat is given up: at once, or after a lost connection when it is no longer kept. */
@Event("basalt.player-left")
public record PlayerLeft(int seat) {}
