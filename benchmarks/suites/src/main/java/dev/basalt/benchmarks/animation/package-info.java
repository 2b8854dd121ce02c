/** The animation suite. */
@NullMarked
package dev.basalt.benchmarks.animation;

import org.jspecify.annotations.NullMarked;
