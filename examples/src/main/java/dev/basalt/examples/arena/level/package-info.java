/** The temple: its layout, its colliders and its scenery. */
@NullMarked
package dev.basalt.examples.arena.level;

import org.jspecify.annotations.NullMarked;
