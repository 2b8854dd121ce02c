/** The replay format, its recorder and its player. */
@NullMarked
package dev.basalt.replay.internal;

import org.jspecify.annotations.NullMarked;
