/** Noise, erosion, tile layouts and meshes, made from a seed with the same bits on every machine. */
@NullMarked
package dev.basalt.procedural;

import org.jspecify.annotations.NullMarked;
