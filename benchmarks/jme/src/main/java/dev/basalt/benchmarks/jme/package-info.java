/** jMonkeyEngine as a peer. The render suite sees it only through the JDK's interfaces. */
@NullMarked
package dev.basalt.benchmarks.jme;

import org.jspecify.annotations.NullMarked;
