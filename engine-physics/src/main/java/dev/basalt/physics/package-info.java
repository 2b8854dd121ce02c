/** Rigid bodies, colliders, joints and queries. */
@NullMarked
package dev.basalt.physics;

import org.jspecify.annotations.NullMarked;
