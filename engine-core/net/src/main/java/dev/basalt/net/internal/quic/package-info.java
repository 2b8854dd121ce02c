/** The transport on Netty's QUIC. */
@NullMarked
package dev.basalt.net.internal.quic;

import org.jspecify.annotations.NullMarked;
