/** A model file in a game: its typed symbol, its named nodes and its material variants. */
@NullMarked
package dev.basalt.examples.windmills;

import org.jspecify.annotations.NullMarked;
