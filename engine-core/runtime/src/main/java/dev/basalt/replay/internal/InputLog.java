package dev.basalt.replay.internal;

import dev.basalt.input.TickInput;
import dev.basalt.save.internal.tree.ByteReader;
import dev.basalt.save.internal.tree.ByteWriter;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;

/** The inputs of a run of ticks, with the hashes after those that have one. Its arrays are reused. */
final class InputLog {
    /** Stands for no hash. The one state in 2^64 that hashes to it goes unchecked. */
    static final long NO_HASH = 0;

    private final LongArrayList hashes = new LongArrayList();
    private final IntArrayList starts = new IntArrayList();
    private ByteBuffer inputs = ByteBuffer.allocate(1 << 14);
    private long firstTick;

    void restart(long tick) {
        firstTick = tick;
        hashes.clear();
        starts.clear();
        inputs.clear();
    }

    long firstTick() {
        return firstTick;
    }

    long endTick() {
        return firstTick + size();
    }

    int size() {
        return hashes.size();
    }

    void add(TickInput input) {
        if (inputs.remaining() < input.byteSize()) {
            inputs = ByteBuffer.allocate(2 * inputs.capacity() + input.byteSize())
                    .put(inputs.flip());
        }
        starts.add(inputs.position());
        hashes.add(NO_HASH);
        input.write(inputs);
    }

    void hashLatest(long hash) {
        hashes.set(size() - 1, hash);
    }

    long hashAfter(long tick) {
        return hashes.getLong((int) (tick - firstTick));
    }

    void input(long tick, TickInput into) {
        into.read(inputs.duplicate().flip().position(starts.getInt((int) (tick - firstTick))));
    }

    void write(ByteWriter out) {
        out.signed(firstTick);
        out.longs(hashes.elements(), out.counted(size()));
        byte[] bytes = new byte[inputs.position()];
        inputs.get(0, bytes);
        out.bytes(bytes, out.counted(bytes.length));
    }

    static InputLog read(ByteReader in) {
        InputLog log = new InputLog();
        log.firstTick = in.signed();
        long[] stored = in.longs(in.count());
        ByteBuffer bytes = ByteBuffer.wrap(in.bytes(in.count()));
        TickInput input = new TickInput();
        for (long hash : stored) {
            log.add(input.read(bytes));
            log.hashLatest(hash);
        }
        return log;
    }
}
