/** Named, rebindable actions, the devices behind them, and the tick input that carries them into the simulation. */
@NullMarked
package dev.basalt.input;

import org.jspecify.annotations.NullMarked;
