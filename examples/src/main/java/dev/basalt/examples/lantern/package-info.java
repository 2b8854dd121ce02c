/** A small platformer in lit pixel art. */
@NullMarked
package dev.basalt.examples.lantern;

import org.jspecify.annotations.NullMarked;
