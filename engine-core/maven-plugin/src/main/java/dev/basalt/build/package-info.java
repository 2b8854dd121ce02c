/** Packages a game for players, from any build tool. */
@NullMarked
package dev.basalt.build;

import org.jspecify.annotations.NullMarked;
