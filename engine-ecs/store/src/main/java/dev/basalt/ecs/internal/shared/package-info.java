/** The store laid open, for the modules that save, replicate and reload it. */
@NullMarked
package dev.basalt.ecs.internal.shared;

import org.jspecify.annotations.NullMarked;
