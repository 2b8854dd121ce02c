/** The cost of many moving sounds. */
@NullMarked
package dev.basalt.benchmarks.audio;

import org.jspecify.annotations.NullMarked;
