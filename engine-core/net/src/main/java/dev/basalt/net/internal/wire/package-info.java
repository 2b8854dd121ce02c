/** Bounded reading and writing of messages. */
@NullMarked
package dev.basalt.net.internal.wire;

import org.jspecify.annotations.NullMarked;
