package dev.basalt.examples.swarm;

import dev.basalt.ecs.Component;

/**
 * A bird's place in the stream.
 *
 * @param age ticks since it hatched
 * @param along how far round the knot it is, in radians
 * @param speed how fast that grows, in radians a second
 * @param around its angle about the middle of the stream, in radians
 * @param out its distance from the middle of the stream, in metres
 */
@Component("swarm.bird")
record Bird(int age, float along, float speed, float around, float out) {
    static final int LIFE_TICKS = 2500;
}
