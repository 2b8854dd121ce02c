/** The state of the simulation and the stages of a step. */
@NullMarked
package dev.basalt.physics.internal;

import org.jspecify.annotations.NullMarked;
