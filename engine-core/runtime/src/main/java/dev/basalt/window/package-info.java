/** The window, or the offscreen picture that stands in for it, as plain data. */
@NullMarked
package dev.basalt.window;

import org.jspecify.annotations.NullMarked;
