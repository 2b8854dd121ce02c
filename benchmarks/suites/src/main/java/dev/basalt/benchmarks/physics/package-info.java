/** Physics against Jolt. */
@NullMarked
package dev.basalt.benchmarks.physics;

import org.jspecify.annotations.NullMarked;
