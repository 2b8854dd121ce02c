/** Culling and batching, which fill the draw list. */
@NullMarked
package dev.basalt.graphics.internal;

import org.jspecify.annotations.NullMarked;
