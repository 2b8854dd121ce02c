package dev.basalt.net.internal.replica;

import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.ecs.spi.EventSchema;
import dev.basalt.net.internal.Shapes;
import dev.basalt.net.internal.wire.WireReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that a game sends, numbered in the same way at both ends, and the rates that go with it. */
final class Manifest {
    static final int MAX_SLOTS = 1 << 20;

    /** Ticks stay far enough below the range of a double for fractions of one to be exact. */
    private static final long MAX_TICK = 1L << 40;

    private static final int MAX_LAYOUTS = 1 << 16;

    final Choices choices;
    final List<Part> parts = new ArrayList<>();
    final List<EventSchema<?>> events = new ArrayList<>();
    final List<EventSchema<?>> commands;
    final int ticksPerSecond;
    /** The ticks from one snapshot to the next. */
    final int interval;

    final int partBits;

    private final Map<List<Part>, Layout> layouts = new HashMap<>();

    Manifest(Choices choices, int ticksPerSecond) {
        this.choices = choices;
        this.ticksPerSecond = ticksPerSecond;
        interval = Math.max(1, Math.round((float) ticksPerSecond / choices.sendRate));
        commands = List.copyOf(choices.commands.values());
        for (Choices.Marks marks : choices.types.values()) {
            if (marks.schema instanceof EventSchema<?> event) {
                events.add(event);
                continue;
            }
            if (marks.shared) parts.add(new Part(parts.size(), marks, false));
            if (marks.predicted) parts.add(new Part(parts.size(), marks, true));
        }
        partBits = bitsFor(parts.size());
    }

    /** Returns how many bits hold any number up to this one. */
    static int bitsFor(int most) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(most);
    }

    static long readTick(WireReader in) {
        long tick = in.varint();
        WireReader.require(tick >= 0 && tick < MAX_TICK, "a tick is out of range");
        return tick;
    }

    static int indexOf(List<EventSchema<?>> schemas, Class<?> type) {
        for (int i = 0; i < schemas.size(); i++) {
            if (schemas.get(i).type() == type) return i;
        }
        return -1;
    }

    int ticks(float seconds) {
        return Math.round(seconds * ticksPerSecond);
    }

    Layout layout(List<Part> sorted) {
        Layout known = layouts.get(sorted);
        if (known != null) return known;
        WireReader.require(layouts.size() < MAX_LAYOUTS, "it has too many different sets of components");
        Layout made = new Layout(sorted);
        layouts.put(List.copyOf(sorted), made);
        return made;
    }

    /** Returns how a table's entities are sent to their owner, or to everybody else. */
    Layout layoutOf(RawAccess.Rows table, boolean toOwner) {
        List<Part> chosen = new ArrayList<>();
        for (Part part : parts) {
            if (part.isResource() || table.cells(part.schema.type()) == null || (part.exact && !toOwner)) continue;
            if (part.exact) chosen.removeIf(other -> other.schema == part.schema);
            chosen.add(part);
        }
        return layout(chosen);
    }

    void describe(Map<String, String> terms) {
        terms.put("number of ticks between snapshots", String.valueOf(interval));
        for (Part part : parts) {
            terms.put((part.exact ? "predicted " : "replicated ") + part.schema.name(), part.describe());
        }
        for (EventSchema<?> event : events) terms.put("replicated " + event.name(), Shapes.of(event));
        for (EventSchema<?> command : commands) terms.put("accepted " + command.name(), Shapes.of(command));
    }
}
