/** Plays and blends a model's clips, bends limbs to targets, and turns skeletons into ragdolls. */
@NullMarked
package dev.basalt.animation;

import org.jspecify.annotations.NullMarked;
