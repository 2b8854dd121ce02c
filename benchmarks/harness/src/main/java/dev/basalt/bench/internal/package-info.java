/** The JMH benchmark behind the harness. */
@NullMarked
package dev.basalt.bench.internal;

import org.jspecify.annotations.NullMarked;
