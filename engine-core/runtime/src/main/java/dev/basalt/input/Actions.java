package dev.basalt.input;

import dev.basalt.math.Ray;

/** What one player is doing: during this tick if it came from {@link Input}, or this frame if from {@link Devices}. */
public final class Actions {
    private final Input input;
    private final int seat;

    Actions(Input input, int seat) {
        this.input = input;
        this.seat = seat;
    }

    /** Returns whether a button is down. Even the briefest tap is held once. */
    public boolean held(Button button) {
        return input.now.get(key(button)) != 0;
    }

    /** Returns whether a button has just gone down. This is true once for each press. */
    public boolean pressed(Button button) {
        long key = key(button);
        return input.now.get(key) != 0 && input.before.get(key) == 0;
    }

    /** Returns whether a button has just come up. This is true once for each press. */
    public boolean released(Button button) {
        long key = key(button);
        return input.now.get(key) == 0 && input.before.get(key) != 0;
    }

    /** Returns the value of an axis: -1 to 1 for keys and sticks, or the distance moved for the mouse and wheel. */
    public float axis(Axis axis) {
        return input.now.get(key(axis)) * Axis.STEP;
    }

    /**
     * Writes the ray along which the player points, in world space, to {@code dest}.
     *
     * @return false, leaving {@code dest} alone, if the player has no pointer or it is outside the window
     */
    public boolean pointer(Ray dest) {
        if (!input.now.points(seat)) return false;
        float[] rays = input.now.rays;
        int at = seat * ActionValues.RAY_FLOATS;
        dest.set(rays[at], rays[at + 1], rays[at + 2], rays[at + 3], rays[at + 4], rays[at + 5]);
        return true;
    }

    private long key(Action action) {
        input.notice(action);
        return ActionValues.key(seat, action);
    }

    static IllegalArgumentException localInTick(Action action) {
        return new IllegalArgumentException("The action " + action.name() + " is local, so ticks never see it; read it"
                + " from Devices in a frame system, or make it with of instead of local");
    }
}
