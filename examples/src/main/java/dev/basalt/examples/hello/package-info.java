/** The README's game. */
@NullMarked
package dev.basalt.examples.hello;

import org.jspecify.annotations.NullMarked;
