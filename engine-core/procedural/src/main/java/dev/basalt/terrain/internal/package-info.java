/** Streams cells in ticks, and chooses and builds terrain chunks in frames. */
@NullMarked
package dev.basalt.terrain.internal;

import org.jspecify.annotations.NullMarked;
