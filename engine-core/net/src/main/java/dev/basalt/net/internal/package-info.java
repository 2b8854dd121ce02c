/** The session that both styles of play share: seats, the handshake and the limits. */
@NullMarked
package dev.basalt.net.internal;

import org.jspecify.annotations.NullMarked;
