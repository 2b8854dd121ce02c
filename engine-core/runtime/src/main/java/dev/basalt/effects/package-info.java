/** Particles, decals and water: components that the renderer draws. */
@NullMarked
package dev.basalt.effects;

import org.jspecify.annotations.NullMarked;
