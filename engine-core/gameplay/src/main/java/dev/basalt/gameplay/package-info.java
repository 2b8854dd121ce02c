/** Pieces that many games need: a player's controller and camera, interaction prompts, and props that break. */
@NullMarked
package dev.basalt.gameplay;

import org.jspecify.annotations.NullMarked;
