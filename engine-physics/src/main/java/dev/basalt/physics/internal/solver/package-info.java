/** The soft-step solver of contacts and joints. */
@NullMarked
package dev.basalt.physics.internal.solver;

import org.jspecify.annotations.NullMarked;
