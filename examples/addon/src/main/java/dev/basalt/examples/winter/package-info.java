/** An add-on for the sandbox. */
@NullMarked
package dev.basalt.examples.winter;

import org.jspecify.annotations.NullMarked;
