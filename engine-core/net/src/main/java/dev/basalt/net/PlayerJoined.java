package dev.basalt.net;

import dev.basalt.ecs.Event;

/**
 * Sent when a seat is taken: on a server, for its own player too, and in a game that is played alone. A player who comes
 * back after a lost connection has never left, and does not join again.
 */
@Event("basalt.player-joined")
public record PlayerJoined(int seat) {}
