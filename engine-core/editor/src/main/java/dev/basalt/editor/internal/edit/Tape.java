package dev.basalt.editor.internal.edit;

import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.input.TickInput;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What has been played: every tick's input, and snapshots to run those from. Snapshots are spaced evenly, and the space
 * doubles each time that they outgrow the budget, up to a limit on the time of a seek. Then the oldest go.
 */
final class Tape {
    static final long DEFAULT_BYTES = 256L << 20;
    private static final int FIRST_SPACING = 8;
    private static final int WIDEST_SPACING = 64;
    /** What a stretch costs beside its snapshot and its inputs. */
    private static final int OVERHEAD_BYTES = 1024;

    /** A snapshot, and the inputs of the ticks from there to the next. */
    static final class Stretch {
        final long start;
        final Snapshot snapshot;
        final long hash;
        /** Whether the ticks before it do not lead to it, as after an edit. */
        final boolean jump;

        private final IntArrayList offsets = new IntArrayList();
        private ByteBuffer inputs = ByteBuffer.allocate(256);
        private final long snapshotBytes;

        private Stretch(long start, Snapshot snapshot, long hash, boolean jump) {
            this.start = start;
            this.snapshot = snapshot;
            this.hash = hash;
            this.jump = jump;
            snapshotBytes = snapshot.sizeInBytes();
        }

        private long end() {
            return start + offsets.size();
        }

        private long bytes() {
            return OVERHEAD_BYTES + snapshotBytes + inputs.capacity() + 4L * offsets.size();
        }

        private void add(TickInput input) {
            if (inputs.remaining() < input.byteSize()) {
                inputs = ByteBuffer.allocate(2 * inputs.capacity() + input.byteSize())
                        .put(inputs.flip());
            }
            offsets.add(inputs.position());
            input.write(inputs);
        }

        private TickInput input(long tick, TickInput into) {
            return into.read(inputs.duplicate().flip().position(offsets.getInt((int) (tick - start))));
        }
    }

    private final World world;
    private final TreeMap<Long, Stretch> stretches = new TreeMap<>();
    private long maxBytes;
    private long bytes;
    private int spacing = FIRST_SPACING;
    private @Nullable Snapshot spare;

    /** Begins with the world as it is, as the state before a tick. */
    Tape(World world, long tick, long maxBytes) {
        this.world = world;
        this.maxBytes = maxBytes;
        keep(tick, false);
    }

    long first() {
        return stretches.firstKey();
    }

    long last() {
        return latest().end();
    }

    long bytes() {
        return bytes;
    }

    long[] jumps() {
        return stretches.values().stream()
                .filter(stretch -> stretch.jump)
                .mapToLong(stretch -> stretch.start)
                .toArray();
    }

    Stretch holding(long tick) {
        return Objects.requireNonNull(stretches.floorEntry(tick)).getValue();
    }

    void input(long tick, TickInput into) {
        holding(tick).input(tick, into);
    }

    /** Adds the input of a tick that has just run, and a snapshot of its result if one is due. */
    void append(TickInput input) {
        Stretch latest = latest();
        bytes -= latest.bytes();
        latest.add(input);
        bytes += latest.bytes();
        if (latest.offsets.size() >= spacing) keep(latest.end(), false);
    }

    /** Drops the ticks from one on. */
    void cut(long tick) {
        stretches.tailMap(tick, false).clear();
        Stretch latest = latest();
        int kept = (int) (tick - latest.start);
        if (kept < latest.offsets.size()) latest.inputs.position(latest.offsets.getInt(kept));
        latest.offsets.size(kept);
        recount();
    }

    /** Drops the ticks from one on, and takes the world as it is for the state before that one. */
    void jump(long tick) {
        cut(tick);
        keep(tick, true);
    }

    /** Keeps to a budget without forgetting a tick that the world is at. */
    void limit(long newMaxBytes, long present) {
        maxBytes = newMaxBytes;
        while (bytes > maxBytes && spacing < WIDEST_SPACING) {
            spacing *= 2;
            thin();
        }
        while (bytes > maxBytes && !holding(present).equals(holding(first()))) {
            Stretch oldest = Objects.requireNonNull(stretches.pollFirstEntry()).getValue();
            bytes -= oldest.bytes();
            spare = oldest.snapshot;
        }
    }

    private void keep(long tick, boolean jump) {
        Snapshot snapshot = world.snapshot(spare != null ? spare : new Snapshot());
        spare = null;
        Stretch stretch = new Stretch(tick, snapshot, world.hash(), jump);
        Stretch replaced = stretches.put(tick, stretch);
        bytes += stretch.bytes() - (replaced == null ? 0 : replaced.bytes());
        limit(maxBytes, tick);
    }

    /** Joins neighbours, as far as the spacing allows. */
    private void thin() {
        TickInput input = new TickInput();
        Stretch kept = null;
        for (Iterator<Stretch> all = stretches.values().iterator(); all.hasNext(); ) {
            Stretch next = all.next();
            if (kept == null || next.jump || next.start - kept.start >= spacing) {
                kept = next;
                continue;
            }
            for (long tick = next.start; tick < next.end(); tick++) kept.add(next.input(tick, input));
            all.remove();
        }
        recount();
    }

    private void recount() {
        bytes = stretches.values().stream().mapToLong(Stretch::bytes).sum();
    }

    private Stretch latest() {
        return Objects.requireNonNull(stretches.lastEntry()).getValue();
    }
}
