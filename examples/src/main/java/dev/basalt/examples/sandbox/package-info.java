/** A terrace by a lake that shows the renderer's materials, light and effects. All of it is made in code. */
@NullMarked
package dev.basalt.examples.sandbox;

import org.jspecify.annotations.NullMarked;
