/** Immutable shapes with their mass properties, bounds and ray casts, and the tree that finds boxes in space. */
@NullMarked
package dev.basalt.physics.internal.geometry;

import org.jspecify.annotations.NullMarked;
