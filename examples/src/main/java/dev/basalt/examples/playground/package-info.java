/** The examples {@code pyramid} and {@code ragdolls}, and the hand that plays with them. */
@NullMarked
package dev.basalt.examples.playground;

import org.jspecify.annotations.NullMarked;
