package dev.basalt.timing.internal;

import dev.basalt.app.Time;

/**
 * Counts time in thousandths of a tick. A float such as 0.1 then makes a whole number of ticks, and a period that does
 * not is carried over without drift.
 */
public final class Ticks {
    public static final long ONE = 1000;

    private Ticks() {}

    public static long of(double seconds, Time time) {
        return Math.round(seconds * ONE * time.ticksPerSecond());
    }

    public static double seconds(long thousandths, Time time) {
        return thousandths / ((double) ONE * time.ticksPerSecond());
    }

    /** Returns a duration, having refused one that is negative, absurd or NaN. */
    public static float duration(float seconds, String owner) {
        if (!(seconds >= 0 && seconds <= 1e9f)) {
            throw new IllegalArgumentException(owner + " needs from 0 to 1e9 seconds, not " + seconds);
        }
        return seconds;
    }
}
