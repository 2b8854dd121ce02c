/** A car on a road through hills. */
@NullMarked
package dev.basalt.examples.vehicle;

import org.jspecify.annotations.NullMarked;
