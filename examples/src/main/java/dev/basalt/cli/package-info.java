/** The program behind {@code ./basalt}. */
@NullMarked
package dev.basalt.cli;

import org.jspecify.annotations.NullMarked;
