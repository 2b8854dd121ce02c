package dev.basalt.benchmarks.physics;

import dev.basalt.physics.Joint;
import dev.basalt.transform.Transform;
import java.util.List;

/** One engine's simulation of a blueprint, at 60 Hz with sleep off. */
interface Run extends AutoCloseable {
    void step();

    /** Returns the blueprint's dynamic bodies, in the order of their spawning. */
    long[] bodies();

    List<Joint> joints();

    Transform pose(long body);

    @Override
    void close();
}
