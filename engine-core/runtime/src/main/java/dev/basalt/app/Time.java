package dev.basalt.app;

import dev.basalt.ecs.Read;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import java.util.function.LongSupplier;

/** The simulation's time, for tick systems. It advances by the same step in every tick. */
@Read
@Resource("basalt.time")
public final class Time {
    /** The tick rate unless a game sets another. */
    public static final int DEFAULT_TICKS_PER_SECOND = 60;

    int ticksPerSecond = DEFAULT_TICKS_PER_SECOND;
    float dt = 1f / DEFAULT_TICKS_PER_SECOND;
    private transient LongSupplier ticks = () -> 0;

    Time() {}

    /** Creates the time of a world. To change the tick rate, set a new one as a resource during set-up. */
    public Time(World world, int ticksPerSecond) {
        if (ticksPerSecond < 1 || ticksPerSecond > 1000) {
            throw new IllegalArgumentException("There must be from 1 to 1000 ticks in a second, not " + ticksPerSecond);
        }
        this.ticksPerSecond = ticksPerSecond;
        dt = 1f / ticksPerSecond;
        ticks = world::tick;
    }

    /** Returns the length of a tick in seconds. */
    public float dt() {
        return dt;
    }

    /** Returns how many ticks make a second. */
    public int ticksPerSecond() {
        return ticksPerSecond;
    }

    /** Returns the number of the running tick, from 0. */
    public long tick() {
        return ticks.getAsLong();
    }

    /** Returns the simulated time at which the running tick began. A float would lose whole ticks within days. */
    public double seconds() {
        return (double) tick() / ticksPerSecond;
    }
}
