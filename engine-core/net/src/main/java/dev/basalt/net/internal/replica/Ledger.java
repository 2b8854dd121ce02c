package dev.basalt.net.internal.replica;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one client should have of each slot, and what it is known to have. A slot is due until the client acknowledges
 * an update that was sent since its wanted state last changed. So a loss needs no handling, and an entity at rest costs
 * nothing.
 */
final class Ledger {
    /** The updates in one packet, kept until it is acknowledged or too old. */
    static final class Flight {
        final IntArrayList slots = new IntArrayList();
        final List<@Nullable State> states = new ArrayList<>();
        final IntArrayList sendCounts = new IntArrayList();
        long sequence = -1;
        long tick;

        Flight reset(long newSequence, long newTick) {
            sequence = newSequence;
            tick = newTick;
            slots.clear();
            states.clear();
            sendCounts.clear();
            return this;
        }
    }

    /** All that is known of a slot that the client has ever been meant to see. */
    static final class Entry {
        long wantedSince;
        long sentTick = -1;

        @Nullable
        State acknowledged;

        long acknowledgedTick = -1;
        int sends;
        int acknowledgedSends;
        /** Grows while the slot waits, so that none starves. */
        float urgency;

        boolean listed;
        /** Whether an update is on the stream, in which case no other is sent until it has arrived. */
        boolean streaming;

        boolean isDue() {
            return acknowledgedTick < wantedSince;
        }
    }

    /** Kept apart from the entries, since every snapshot compares all of it. */
    @Nullable
    State[] wanted = new State[0];

    /** The due slots, and perhaps some that have since been acknowledged. */
    final IntArrayList due = new IntArrayList();

    private @Nullable Entry[] entries = new Entry[0];

    void grow(int slots) {
        if (slots <= wanted.length) return;
        wanted = Arrays.copyOf(wanted, slots + slots / 4);
        entries = Arrays.copyOf(entries, wanted.length);
    }

    Entry entry(int slot) {
        return Objects.requireNonNull(entries[slot]);
    }

    void want(int slot, @Nullable State state, long tick) {
        if (entries[slot] == null) entries[slot] = new Entry();
        Entry entry = entry(slot);
        wanted[slot] = state;
        entry.wantedSince = tick;
        if (!entry.listed) due.add(slot);
        entry.listed = true;
    }

    /** Takes the slots that need nothing more off the list. */
    void prune() {
        int kept = 0;
        for (int i = 0; i < due.size(); i++) {
            int slot = due.getInt(i);
            Entry entry = entry(slot);
            boolean neverShown =
                    wanted[slot] == null && entry.acknowledged == null && entry.sends == entry.acknowledgedSends;
            entry.listed = entry.isDue() && !neverShown;
            if (entry.listed) due.set(kept++, slot);
            else entry.urgency = 0;
        }
        due.size(kept);
    }

    /** Writes a slot's wanted state against what the client has, and returns the size in bits. */
    int write(int slot, UpdateWriter writer, boolean reliable) {
        Entry entry = entry(slot);
        boolean kept = entry.sends - entry.acknowledgedSends < Timeline.MAX_UNACKNOWLEDGED;
        // A stream may be held up for any time, and what it carries is never sent again, so it leans on nothing.
        return writer.write(slot, wanted[slot], entry.acknowledged, entry.acknowledgedTick, kept && !reliable);
    }

    void sent(int slot, Flight flight) {
        Entry entry = entry(slot);
        entry.urgency = 0;
        entry.sentTick = flight.tick;
        flight.slots.add(slot);
        flight.states.add(wanted[slot]);
        flight.sendCounts.add(++entry.sends);
    }

    void acknowledge(Flight flight, boolean reliable) {
        for (int i = 0; i < flight.slots.size(); i++) {
            Entry entry = entry(flight.slots.getInt(i));
            if (reliable) entry.streaming = false;
            if (flight.tick <= entry.acknowledgedTick) continue;
            entry.acknowledged = flight.states.get(i);
            entry.acknowledgedTick = flight.tick;
            entry.acknowledgedSends = flight.sendCounts.getInt(i);
        }
        flight.reset(-1, 0);
    }
}
