/** The {@code terrain} example. */
@NullMarked
package dev.basalt.examples.terrain;

import org.jspecify.annotations.NullMarked;
