/** Watches a game's sources, and compiles them in memory. */
@NullMarked
package dev.basalt.reload.internal;

import org.jspecify.annotations.NullMarked;
