package dev.basalt.net.internal.replica;

import dev.basalt.input.TickInput;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/**
 * A server's inputs and commands from one client, each held until its tick.
 *
 * <pre>
 * inputs := count [firstTick (0 | 1 age) (lag input)*]      the age names an input that the server has, as a baseline
 * echo   := (0 | 1 newestInput) (0 | 1 inputTick earliness) both ticks counted from the snapshot's
 * </pre>
 */
final class InputQueue {
    /** The most ticks that an input may be from the server's, either way. */
    static final int WINDOW = 128;

    static final int MAX_PER_DATAGRAM = 48;
    /** A lag is sent in these parts of a tick. */
    static final int LAG_STEPS = 16;

    static final int MAX_COMMANDS_PER_TICK = 16;
    static final int MAX_WAITING_COMMANDS = 256;

    private static final int RING = 2 * WINDOW;
    /** For how many ticks a missing input is taken to be the last one, and how late one may still be played. */
    private static final int PATIENCE = 15;

    private record Command(long tick, Record value) {}

    private final long[] ticks = new long[RING];
    private final byte[][] inputs = new byte[RING][];
    private final long[] buttons = new long[RING];
    private final double[] views = new double[RING];
    private final Queue<Command> commands = new ArrayDeque<>();
    private final TickInput current = new TickInput();
    private final TickInput checked = new TickInput();

    private long newest = -1;
    private long played = -1;
    private long playedAt;
    private long playedButtons;
    private double view = Double.NaN;

    /** The input that came latest against its tick since the last echo. */
    private long tardiest = -1;

    private long earliness;

    InputQueue() {
        Arrays.fill(ticks, -1);
    }

    /** Takes a datagram's inputs, when the server's next tick is {@code now}. */
    void read(WireReader in, long now) {
        int count = in.count(MAX_PER_DATAGRAM);
        if (count == 0) return;
        long first = Manifest.readTick(in);
        byte[] before = InputBytes.idle();
        if (in.flag()) {
            long base = first - in.count(WINDOW);
            if (!has(base)) return;
            before = inputs[ring(base)];
        }
        for (long tick = first; tick < first + count; tick++) {
            double seen = tick - (double) in.count(WINDOW * LAG_STEPS) / LAG_STEPS;
            before = InputBytes.read(before, in);
            if (tick > newest && (tardiest < 0 || tick - now < earliness)) {
                tardiest = tick;
                earliness = tick - now;
            }
            if (Math.abs(tick - now) < WINDOW && !has(tick)) store(tick, before, seen);
        }
        in.end();
    }

    void writeEcho(WireWriter out, long snapshotTick) {
        out.flag(newest >= 0);
        if (newest >= 0) out.signed(newest - snapshotTick);
        out.flag(tardiest >= 0);
        if (tardiest >= 0) out.signed(tardiest - snapshotTick).signed(earliness);
        tardiest = -1;
    }

    /** Returns false if too many wait already. */
    boolean addCommand(long tick, Record command, long now) {
        return commands.size() < MAX_WAITING_COMMANDS
                && commands.add(new Command(Math.min(tick, now + WINDOW), command));
    }

    /**
     * Returns the actions for a tick. Of several inputs that are due, as after a stall, it skips only those that press
     * or release nothing, so that a late tap still counts.
     */
    TickInput.Player actionsAt(long now) {
        long chosen = -1;
        for (long tick = Math.max(played + 1, now - PATIENCE); tick <= now; tick++) {
            if (!has(tick)) continue;
            chosen = tick;
            if (buttons[ring(tick)] != playedButtons) break;
        }
        if (chosen >= 0) {
            InputBytes.parse(inputs[ring(chosen)], current);
            played = chosen;
            playedAt = now;
            playedButtons = buttons[ring(chosen)];
            view = views[ring(chosen)];
        } else if (now - playedAt > PATIENCE) {
            current.clear();
            playedButtons = 0;
        }
        return current.of(0);
    }

    /** Returns how many ticks old the world was that the client saw, by the input that was played last. */
    double lagAt(long now) {
        return Double.isNaN(view) ? 0 : now - view;
    }

    void giveCommands(long now, TickInput.Player to) {
        for (int i = 0; i < MAX_COMMANDS_PER_TICK && !commands.isEmpty() && commands.element().tick <= now; i++) {
            to.command(commands.remove().value);
        }
    }

    private void store(long tick, byte[] input, double seen) {
        InputBytes.parse(input, checked);
        int at = ring(tick);
        ticks[at] = tick;
        inputs[at] = input;
        buttons[at] = InputBytes.buttons(input);
        views[at] = seen;
        newest = Math.max(newest, tick);
    }

    private boolean has(long tick) {
        return tick >= 0 && ticks[ring(tick)] == tick;
    }

    private static int ring(long tick) {
        return (int) (tick % RING);
    }
}
