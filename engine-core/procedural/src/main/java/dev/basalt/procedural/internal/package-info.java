/** The algorithms behind {@link dev.basalt.procedural}. */
@NullMarked
package dev.basalt.procedural.internal;

import org.jspecify.annotations.NullMarked;
