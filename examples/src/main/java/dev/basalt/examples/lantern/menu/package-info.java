/** The screens of the game. They read the simulation, and change it only by sending it an order. */
@NullMarked
package dev.basalt.examples.lantern.menu;

import org.jspecify.annotations.NullMarked;
