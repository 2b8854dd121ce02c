package dev.basalt.bench;

import dev.basalt.ecs.Schedule;
import dev.basalt.ecs.World;

/** A world and the systems to time in it. The class must be public, with a public constructor without arguments. */
public interface Scenario {
    /**
     * Spawns the entities and adds the systems. The schedule is empty, so nothing else is timed. The world has the
     * resources {@code Time} and {@code Rng}, and an {@code Input} in which nothing is pressed.
     */
    void setup(World world, Schedule schedule);
}
