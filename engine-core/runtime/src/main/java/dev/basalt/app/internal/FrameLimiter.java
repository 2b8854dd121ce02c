package dev.basalt.app.internal;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** Spaces frames out to a cap, and measures the time between them. */
public final class FrameLimiter {
    private static final long SECOND = 1_000_000_000;

    private final LongSupplier clock;
    private final LongConsumer sleeper;
    private long lastFrame;
    private long due;

    /** Takes a clock and a way to sleep, both in nanoseconds. A sleep may end early or late. */
    public FrameLimiter(LongSupplier clock, LongConsumer sleeper) {
        this.clock = clock;
        this.sleeper = sleeper;
        lastFrame = clock.getAsLong();
        due = lastFrame;
    }

    /** Waits until a frame may start, and returns the nanoseconds since the last one did. */
    public long awaitFrame(int framesPerSecond) {
        long interval = framesPerSecond == 0 ? 0 : SECOND / framesPerSecond;
        // Counting from when the last frame was due, not from when it began, keeps late wake-ups from lowering the
        // rate.
        due += interval;
        long now = clock.getAsLong();
        if (now - due > interval) due = now;
        for (; now - due < 0; now = clock.getAsLong()) sleeper.accept(due - now);
        long elapsed = now - lastFrame;
        lastFrame = now;
        return elapsed;
    }
}
