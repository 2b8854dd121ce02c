/** How loading scales, and what it costs the frame loop. */
@NullMarked
package dev.basalt.benchmarks.assets;

import org.jspecify.annotations.NullMarked;
