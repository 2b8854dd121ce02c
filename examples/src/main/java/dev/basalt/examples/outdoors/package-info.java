/** What the {@code character} and {@code vehicle} examples share: a chase camera, and shadows made with ray casts. */
@NullMarked
package dev.basalt.examples.outdoors;

import org.jspecify.annotations.NullMarked;
