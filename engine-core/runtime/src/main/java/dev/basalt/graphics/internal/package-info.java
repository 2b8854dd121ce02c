/** The extraction of what is drawn from the world, which fills the draw list. */
@NullMarked
package dev.basalt.graphics.internal;

import org.jspecify.annotations.NullMarked;
