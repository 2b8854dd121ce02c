package dev.basalt.app;

import dev.basalt.ecs.Read;
import dev.basalt.ecs.Resource;

/** Real time, for frame systems. It goes on while the game is paused. */
@Read
@Resource(local = true)
public final class FrameTime {
    private long frame = -1;
    private float dt;
    private double seconds;
    private float alpha = 1;

    FrameTime() {}

    /** Returns the number of this frame, from 0. */
    public long frame() {
        return frame;
    }

    /** Returns the seconds since the last frame, at most a quarter. Without a window it is the length of a tick. */
    public float dt() {
        return dt;
    }

    /** Returns the sum of every frame's {@link #dt}. */
    public double seconds() {
        return seconds;
    }

    /** Returns where this frame lies between the previous tick's state, at 0, and the latest, at 1. */
    public float alpha() {
        return alpha;
    }

    void begin(double elapsedSeconds) {
        frame++;
        dt = (float) elapsedSeconds;
        seconds += elapsedSeconds;
    }

    void show(float newAlpha) {
        alpha = newAlpha;
    }
}
