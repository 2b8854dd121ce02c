/** Puts a game's systems under JMH: see {@link dev.basalt.bench.SystemBench}. */
@NullMarked
package dev.basalt.bench;

import org.jspecify.annotations.NullMarked;
