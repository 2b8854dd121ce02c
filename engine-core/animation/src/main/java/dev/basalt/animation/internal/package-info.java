/** Samples and blends poses in primitive arrays, and writes them to the transforms of a model's nodes. */
@NullMarked
package dev.basalt.animation.internal;

import org.jspecify.annotations.NullMarked;
