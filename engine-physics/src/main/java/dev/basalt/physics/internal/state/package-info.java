/** What the simulation keeps between steps, in primitive arrays. */
@NullMarked
package dev.basalt.physics.internal.state;

import org.jspecify.annotations.NullMarked;
