/** Multiplayer: an authoritative server or a rollback match, and the {@link dev.basalt.net.Network} that both share. */
@NullMarked
package dev.basalt.net;

import org.jspecify.annotations.NullMarked;
