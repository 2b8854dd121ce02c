package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Component;

/**
 * All that a figure's animation needs to know.
 *
 * @param right its speed to its own right, in m/s
 * @param forward its speed ahead
 * @param pitch how far up it aims, in radians
 * @param attacks how many it has begun
 */
@Component("arena.stance")
public record Stance(float right, float forward, float pitch, boolean airborne, boolean aiming, int attacks) {}
