/** Storage. Nothing here is API. */
@NullMarked
package dev.basalt.ecs.internal;

import org.jspecify.annotations.NullMarked;
