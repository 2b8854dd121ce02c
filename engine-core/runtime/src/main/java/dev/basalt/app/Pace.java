package dev.basalt.app;

import dev.basalt.ecs.Resource;

/**
 * How fast ticks and frames follow real time in a window. Change it during set-up or in a frame system. It decides when
 * ticks run, never what they do, and runs without a window ignore it.
 */
@Resource(local = true)
public final class Pace {
    /** After a longer frame, such as a suspend, the game falls behind real time instead of racing to catch up. */
    static final long MAX_FRAME_NANOS = 250_000_000;

    private static final long SECOND = 1_000_000_000;
    private static final float MAX_TIME_SCALE = 100;

    private boolean paused;
    private float timeScale = 1;
    private int frameCap;
    /** Nanoseconds times the tick rate, so that one tick is exactly {@link #SECOND} and nothing drifts. */
    private long backlog;

    Pace() {}

    /** Returns whether ticks have stopped. Frames go on. */
    public boolean paused() {
        return paused;
    }

    /** Stops or resumes ticks. */
    public Pace paused(boolean stop) {
        paused = stop;
        return this;
    }

    /** Returns how many simulated seconds pass in a real one. */
    public float timeScale() {
        return timeScale;
    }

    /** Runs more or fewer ticks in a real second, by a factor from 0 to 100. Each tick keeps its length. */
    public Pace timeScale(float scale) {
        if (!(scale >= 0 && scale <= MAX_TIME_SCALE)) {
            throw new IllegalArgumentException("The time scale must be from 0 to 100, not " + scale);
        }
        timeScale = scale;
        return this;
    }

    /** Returns the most frames in a second, or 0 for no limit but the display's. */
    public int frameCap() {
        return frameCap;
    }

    /** Sets the most frames in a second, or with 0 lifts the limit. */
    public Pace frameCap(int framesPerSecond) {
        if (framesPerSecond < 0) {
            throw new IllegalArgumentException("The frame cap must not be negative, but is " + framesPerSecond);
        }
        frameCap = framesPerSecond;
        return this;
    }

    /** Takes in real time, and returns how many ticks have fallen due. */
    int ticksFor(long nanos, int ticksPerSecond) {
        if (paused) return 0;
        backlog += Math.round((double) nanos * timeScale) * ticksPerSecond;
        int due = (int) (backlog / SECOND);
        backlog %= SECOND;
        return due;
    }

    float alpha() {
        return (float) ((double) backlog / SECOND);
    }
}
