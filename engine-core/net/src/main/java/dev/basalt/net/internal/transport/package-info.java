/** Connections that carry reliable messages and datagrams, over QUIC or within one process. */
@NullMarked
package dev.basalt.net.internal.transport;

import org.jspecify.annotations.NullMarked;
