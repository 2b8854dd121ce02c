package dev.basalt.net;

import dev.basalt.ecs.Resource;

/**
 * What this machine is to a game with {@link Replication}: a game state. Systems that decide things run {@code
 * in(NetworkRole.SERVER)}; those that move a player or only show things run everywhere.
 */
@Resource("basalt.network-role")
public enum NetworkRole {
    /** It has the last word: it hosts, or plays alone. */
    SERVER,
    /** It has joined a server. It stays a client when the connection ends, until it hosts. */
    CLIENT
}
