/** Endless terrain, and cells of a world that exist only near the player. */
@NullMarked
package dev.basalt.terrain;

import org.jspecify.annotations.NullMarked;
