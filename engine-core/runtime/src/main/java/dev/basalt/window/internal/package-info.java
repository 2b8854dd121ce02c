/** Gives each world its window. Not API. */
@NullMarked
package dev.basalt.window.internal;

import org.jspecify.annotations.NullMarked;
