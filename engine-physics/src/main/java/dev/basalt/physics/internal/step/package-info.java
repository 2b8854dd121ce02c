/** The stages of a step around the solver: pairs, contacts, motion and sleep. */
@NullMarked
package dev.basalt.physics.internal.step;

import org.jspecify.annotations.NullMarked;
