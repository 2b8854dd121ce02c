package dev.basalt.input;

import dev.basalt.math.Maths;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The connected gamepads, by id, and who holds them. A new gamepad takes the first seat that has none; one that is
 * plugged back in returns to its old seat if that is still free.
 */
public final class Gamepads {
    /** The seat of a gamepad that drives nobody. */
    public static final int NO_SEAT = -1;

    private static final int AXES = GamepadAxis.values().length;

    private final String[] names = new String[InputSink.MAX_GAMEPADS];
    private final boolean[] connected = new boolean[InputSink.MAX_GAMEPADS];
    private final int[] seats = new int[InputSink.MAX_GAMEPADS];
    private final float[] axes = new float[InputSink.MAX_GAMEPADS * AXES];
    private List<Integer> ids = List.of();
    private float stickDeadZone = 0.15f;
    private float triggerDeadZone = 0.05f;

    Gamepads() {
        Arrays.fill(names, "");
        Arrays.fill(seats, NO_SEAT);
    }

    /**
     * Returns the ids of the connected gamepads, in rising order. The list does not change; a later call gives another.
     */
    public List<Integer> connected() {
        return ids;
    }

    /** Returns what a gamepad calls itself, or an empty string if none has had this id. */
    public String name(int gamepad) {
        return names[check(gamepad)];
    }

    /** Returns the seat that a gamepad drives, or {@link #NO_SEAT}. */
    public int seat(int gamepad) {
        return connected[check(gamepad)] ? seats[gamepad] : NO_SEAT;
    }

    /** Gives a connected gamepad to a seat, or to {@link #NO_SEAT}. A seat may have several. */
    public void assign(int gamepad, int seat) {
        if (!connected[check(gamepad)]) throw new IllegalArgumentException("Gamepad " + gamepad + " is not connected");
        seats[gamepad] = seat == NO_SEAT ? seat : TickInput.checkSeat(seat);
    }

    /**
     * Sets how far a stick (0.15 at first) and a trigger (0.05) move before they count. The rest is stretched to fit.
     */
    public void deadZones(float stick, float trigger) {
        if (!(stick >= 0 && stick < 1 && trigger >= 0 && trigger < 1)) {
            throw new IllegalArgumentException(
                    "Dead zones run from 0 to below 1, but got " + stick + " and " + trigger);
        }
        stickDeadZone = stick;
        triggerDeadZone = trigger;
    }

    /** Returns an axis after its dead zone. A stick's is round, so that it does not snap to the compass points. */
    public float axis(int gamepad, GamepadAxis axis) {
        int at = check(gamepad) * AXES;
        float value = axes[at + axis.ordinal()];
        boolean trigger = axis == GamepadAxis.LEFT_TRIGGER || axis == GamepadAxis.RIGHT_TRIGGER;
        // A stick's two axes are neighbours, starting at an even ordinal.
        float tilt = trigger ? value : Maths.length(value, axes[at + (axis.ordinal() ^ 1)]);
        float deadZone = trigger ? triggerDeadZone : stickDeadZone;
        return tilt <= deadZone ? 0 : value / tilt * Math.min(1, (tilt - deadZone) / (1 - deadZone));
    }

    boolean isConnected(int gamepad) {
        return connected[check(gamepad)];
    }

    void connect(int gamepad, String name) {
        if (connected[check(gamepad)]) return;
        long taken = occupiedSeats();
        int old = seats[gamepad];
        boolean returning = name.equals(names[gamepad]) && old != NO_SEAT && (taken >>> old & 1) == 0;
        if (!returning) seats[gamepad] = Long.numberOfTrailingZeros(~taken);
        names[gamepad] = name;
        setConnected(gamepad, true);
    }

    void disconnect(int gamepad) {
        Arrays.fill(axes, gamepad * AXES, (gamepad + 1) * AXES, 0);
        setConnected(gamepad, false);
    }

    void move(int gamepad, GamepadAxis axis, float value) {
        axes[gamepad * AXES + axis.ordinal()] = value;
    }

    /** A bit for each seat that has a gamepad. */
    long occupiedSeats() {
        long taken = 0;
        for (int gamepad = 0; gamepad < seats.length; gamepad++) {
            if (seat(gamepad) != NO_SEAT) taken |= 1L << seats[gamepad];
        }
        return taken;
    }

    private void setConnected(int gamepad, boolean now) {
        connected[gamepad] = now;
        ids = IntStream.range(0, connected.length)
                .filter(id -> connected[id])
                .boxed()
                .toList();
    }

    static int check(int gamepad) {
        if (gamepad < 0 || gamepad >= InputSink.MAX_GAMEPADS) {
            throw new IllegalArgumentException(
                    "Gamepad ids run from 0 to " + (InputSink.MAX_GAMEPADS - 1) + ", but got " + gamepad);
        }
        return gamepad;
    }
}
