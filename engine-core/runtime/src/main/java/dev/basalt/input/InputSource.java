package dev.basalt.input;

import dev.basalt.ecs.World;

/** Supplies tick inputs: the devices, a scripted player, a test, a replay or a network session. */
@FunctionalInterface
public interface InputSource {
    /**
     * Fills in the input of the tick that is about to run, whose number is {@code world.tick()}.
     *
     * @param world only to be read: a change made here would be missing from a replay
     * @param input empty, and reused for the next tick
     */
    void fill(World world, TickInput input);

    /** Returns whether the commands of {@link InputFeed#send} are added to this source's input. A replay drops them. */
    default boolean takesCommands() {
        return true;
    }
}
