/** What happens in the game. Over a network only the server runs these systems. */
@NullMarked
package dev.basalt.examples.arena.rules;

import org.jspecify.annotations.NullMarked;
