/** The tick clock of sounds, and the way from a game's calls to the back end. */
@NullMarked
package dev.basalt.audio.internal;

import org.jspecify.annotations.NullMarked;
