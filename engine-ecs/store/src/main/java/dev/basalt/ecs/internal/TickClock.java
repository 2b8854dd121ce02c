package dev.basalt.ecs.internal;

/** The tick numbers, cut to ints, by which rows are stamped when they snap. Local tables have one that stands still. */
public final class TickClock {
    /** The running tick, or between ticks the next. */
    public int writing;
    /** The running tick, or between ticks the last. */
    public int latest;
}
