/**
 * The entity component system: a {@link dev.basalt.ecs.World} of columns, and a {@link dev.basalt.ecs.Schedule} of
 * systems.
 */
@NullMarked
package dev.basalt.ecs;

import org.jspecify.annotations.NullMarked;
