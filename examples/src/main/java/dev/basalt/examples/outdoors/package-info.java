/** What the physics examples share: daylight, props and a chase camera. */
@NullMarked
package dev.basalt.examples.outdoors;

import org.jspecify.annotations.NullMarked;
