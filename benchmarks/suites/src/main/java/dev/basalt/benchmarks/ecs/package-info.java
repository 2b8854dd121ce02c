/** The ECS against bare arrays, Dominion and Artemis-odb. */
@NullMarked
package dev.basalt.benchmarks.ecs;

import org.jspecify.annotations.NullMarked;
