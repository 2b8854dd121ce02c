/** Gives each world its random numbers. Not API. */
@NullMarked
package dev.basalt.math.internal;

import org.jspecify.annotations.NullMarked;
