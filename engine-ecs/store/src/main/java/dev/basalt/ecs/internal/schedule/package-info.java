/** Orders systems and runs them on threads. */
@NullMarked
package dev.basalt.ecs.internal.schedule;

import org.jspecify.annotations.NullMarked;
