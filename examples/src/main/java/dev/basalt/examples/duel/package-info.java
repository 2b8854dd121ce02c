/** A two-player physics game on rollback. */
@NullMarked
package dev.basalt.examples.duel;

import org.jspecify.annotations.NullMarked;
