/** A thousand moving lights. */
@NullMarked
package dev.basalt.examples.lights;

import org.jspecify.annotations.NullMarked;
