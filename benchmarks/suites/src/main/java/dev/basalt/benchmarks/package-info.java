/** Runs the benchmark suites and prints their ratios. */
@NullMarked
package dev.basalt.benchmarks;

import org.jspecify.annotations.NullMarked;
