package dev.basalt.net.internal.replica;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The states that a client has of one slot, by tick, and a playhead that moves through them. They serve as baselines
 * and as the keys of interpolation. One entity after another may have the slot.
 *
 * <p>The playhead follows the client's view of time, but never passes the newest state. An entity whose updates are
 * late or few therefore waits, and then catches up a little faster than life, instead of guessing and jumping back.
 */
final class Timeline {
    /** A server uses a baseline only while it has sent fewer updates since, so that the client still has it. */
    static final int MAX_UNACKNOWLEDGED = 48;

    private static final int CAPACITY = 64;
    private static final double CATCH_UP = 1.25;
    /** For how many ticks a baseline that a newer one has replaced is kept, for packets that were overtaken. */
    private static final int SLACK = 30;

    private long[] ticks = new long[2];
    private @Nullable State[] states = new State[2];
    private int size;
    private double playhead = -1;
    /** The last key at or before the playhead, or -1. Valid after {@link #advance}. */
    private int key = -1;

    void put(long tick, @Nullable State state) {
        int at = floor(tick);
        // Equal neighbours become one object, by which a span of rest is known.
        State before = at < 0 ? null : states[at];
        State kept = state != null && before != null && before.sameAs(state) ? before : state;
        if (at >= 0 && ticks[at] == tick) states[at] = kept;
        else insert(at + 1, tick, kept);
    }

    /** Notes that whatever state came before a tick still held at it. */
    void hold(long tick) {
        int at = floor(tick);
        if (at >= 0 && ticks[at] < tick) insert(at + 1, tick, states[at]);
    }

    /** Drops what neither the playhead nor a packet against this baseline, or a slightly older one, can need. */
    void forgetBefore(long baseline) {
        int stale = floor(Math.min(baseline, (long) playhead) - SLACK);
        if (stale > 0) dropFirst(stale);
    }

    @Nullable
    State exactlyAt(long tick) {
        int at = floor(tick);
        return at >= 0 && ticks[at] == tick ? states[at] : null;
    }

    @Nullable
    State latestAt(long tick) {
        int at = floor(tick);
        return at < 0 ? null : states[at];
    }

    /**
     * Moves the playhead.
     *
     * @param view the tick that the client shows
     * @param step how far the view has just moved
     * @param maxLag the most ticks that the playhead may be behind the view, if there are states to go on to
     */
    void advance(double view, double step, int maxLag) {
        long newest = ticks[size - 1];
        double at = playhead >= newest ? playhead : Math.max(playhead + step * CATCH_UP, view - maxLag);
        at = Math.max(playhead, Math.min(at, Math.min(view, (double) newest)));
        key = floor((long) Math.floor(at));
        // Where nothing moves there is nothing to catch up on.
        while (at < view && key + 1 < size && !glides(key)) {
            at = Math.min(view, (double) ticks[key + 1]);
            if (at >= ticks[key + 1]) key++;
        }
        playhead = at;
    }

    /** Returns the state at the playhead, or before it. */
    @Nullable
    State from() {
        return key < 0 ? null : states[key];
    }

    /** Returns the same entity's next state if the playhead is on the way to it, or else null. */
    @Nullable
    State towards() {
        return key + 1 < size && glides(key) ? states[key + 1] : null;
    }

    /** Returns how far the playhead is on that way. */
    float fraction() {
        return (float) ((playhead - ticks[key]) / (ticks[key + 1] - ticks[key]));
    }

    @SuppressWarnings("ReferenceEquality") // See put.
    private boolean glides(int from) {
        State first = from < 0 ? null : states[from];
        State next = states[from + 1];
        return first != null && next != null && first != next && first.entity == next.entity;
    }

    private int floor(long tick) {
        int at = size - 1;
        while (at >= 0 && ticks[at] > tick) at--;
        return at;
    }

    private void insert(int at, long tick, @Nullable State state) {
        if (size == ticks.length) {
            ticks = Arrays.copyOf(ticks, 2 * size);
            states = Arrays.copyOf(states, 2 * size);
        }
        System.arraycopy(ticks, at, ticks, at + 1, size - at);
        System.arraycopy(states, at, states, at + 1, size - at);
        ticks[at] = tick;
        states[at] = state;
        if (++size < CAPACITY) return;
        dropFirst(1);
        playhead = Math.max(playhead, (double) ticks[0]);
    }

    private void dropFirst(int count) {
        size -= count;
        System.arraycopy(ticks, count, ticks, 0, size);
        System.arraycopy(states, count, states, 0, size);
        Arrays.fill(states, size, size + count, null);
    }
}
