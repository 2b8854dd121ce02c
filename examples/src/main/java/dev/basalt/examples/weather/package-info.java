/** A mountain lake in rain and snow: water, particles, decals and a post effect. */
@NullMarked
package dev.basalt.examples.weather;

import org.jspecify.annotations.NullMarked;
