package dev.basalt.examples.swarm;

import dev.basalt.ecs.Component;

/**
 * A pair of wings, which is the child of a bird.
 *
 * @param beat where they are in their stroke, in radians
 */
@Component("swarm.wings")
record Wings(float beat) {}
