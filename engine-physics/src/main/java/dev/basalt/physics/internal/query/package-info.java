/** Ray casts, shape casts and overlaps against all the colliders of a world. */
@NullMarked
package dev.basalt.physics.internal.query;

import org.jspecify.annotations.NullMarked;
