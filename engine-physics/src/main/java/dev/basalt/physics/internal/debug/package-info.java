/** Draws colliders, contacts, joints and controllers with debug lines. */
@NullMarked
package dev.basalt.physics.internal.debug;

import org.jspecify.annotations.NullMarked;
