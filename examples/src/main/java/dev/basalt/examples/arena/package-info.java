/** A co-operative action game: hold a ruined temple against waves of automata. */
@NullMarked
package dev.basalt.examples.arena;

import org.jspecify.annotations.NullMarked;
