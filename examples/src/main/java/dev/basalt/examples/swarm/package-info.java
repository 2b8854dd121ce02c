/** A hundred thousand moving entities. */
@NullMarked
package dev.basalt.examples.swarm;

import org.jspecify.annotations.NullMarked;
