package dev.basalt.net;

import dev.basalt.ecs.Resource;

/**
 * What this machine is to a game with {@link Replication}: a game state. Systems that decide things run {@code
 * in(Role.SERVER)}; those that move a player or only show things run everywhere.
 */
@Resource("basalt.role")
public enum Role {
    /** It has the last word: it hosts, or plays alone. */
    SERVER,
    /** It has joined a server. It stays a client when the connection ends, until it hosts. */
    CLIENT
}
