/** Characters and vehicles. Both run before the step, and move things only through their bodies. */
@NullMarked
package dev.basalt.physics.internal.control;

import org.jspecify.annotations.NullMarked;
