/** A game's words in the player's language. */
@NullMarked
package dev.basalt.locale;

import org.jspecify.annotations.NullMarked;
