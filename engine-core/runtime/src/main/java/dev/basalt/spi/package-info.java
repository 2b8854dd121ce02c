/** For plugins that decide when ticks run, or that hold on to a game's classes across a reload. */
@NullMarked
package dev.basalt.spi;

import org.jspecify.annotations.NullMarked;
