/** Maths that gives the same bits on every JDK and processor. */
@NullMarked
package dev.basalt.math;

import org.jspecify.annotations.NullMarked;
