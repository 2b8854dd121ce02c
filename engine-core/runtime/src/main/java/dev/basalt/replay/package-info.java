/** Recordings of a game's input, which play it again exactly. */
@NullMarked
package dev.basalt.replay;

import org.jspecify.annotations.NullMarked;
