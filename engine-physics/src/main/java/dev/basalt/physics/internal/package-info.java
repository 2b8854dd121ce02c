/** What joins the simulation to the ECS. */
@NullMarked
package dev.basalt.physics.internal;

import org.jspecify.annotations.NullMarked;
