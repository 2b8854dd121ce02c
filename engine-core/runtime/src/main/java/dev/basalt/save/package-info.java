/** Saved games, and the annotations by which stored data outlives changes to its classes. */
@NullMarked
package dev.basalt.save;

import org.jspecify.annotations.NullMarked;
