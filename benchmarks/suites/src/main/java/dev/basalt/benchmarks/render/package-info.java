/** The render suite: whole frames against jMonkeyEngine. */
@NullMarked
package dev.basalt.benchmarks.render;

import org.jspecify.annotations.NullMarked;
