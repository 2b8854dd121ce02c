package dev.basalt.net.internal.replica;

import dev.basalt.input.TickInput;
import dev.basalt.net.internal.Peer;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import java.util.Arrays;

/** A client's recent inputs: to predict from again, and to send until the server has them. See {@link InputQueue}. */
final class InputHistory {
    static final int LENGTH = InputQueue.WINDOW;

    /** An older input would come too late to be of use, unless frames are so slow that each has many ticks. */
    private static final int REDUNDANCY = 6;

    private static final int REDUNDANT_FRAMES = 3;

    private final TickInput[] inputs = new TickInput[LENGTH];
    private final byte[][] bytes = new byte[LENGTH][];
    private final int[] lags = new int[LENGTH];
    private final TickInput alone = new TickInput();
    private long newest = -1;
    private long acknowledged = -1;
    /** The first tick since the client's clock last jumped. Those before it were never played. */
    private long firstPlayed;

    private int unsent;

    InputHistory() {
        Arrays.setAll(inputs, i -> new TickInput());
    }

    /** Makes and returns a tick's input from this machine's, in which its player may be seat 0 or its own seat. */
    TickInput add(long tick, TickInput local, int seat, double view) {
        if (tick != newest + 1) {
            firstPlayed = tick;
            for (long skipped = Math.max(newest + 1, tick - LENGTH); skipped < tick; skipped++) {
                at(skipped).clear();
            }
        }
        newest = tick;
        unsent++;
        TickInput input = at(tick).clear();
        input.of(seat).merge(local.of(0));
        if (seat != 0) input.of(seat).merge(local.of(seat));
        alone.of(0).set(input.of(seat));
        bytes[ring(tick)] = InputBytes.of(alone);
        long lag = Math.round((tick - view) * InputQueue.LAG_STEPS);
        lags[ring(tick)] = (int) Math.max(0, Math.min(lag, InputQueue.WINDOW * InputQueue.LAG_STEPS));
        return input;
    }

    /** Returns the input of a recent tick. One that the client's clock skipped has none. */
    TickInput forReplay(long tick, TickInput none) {
        return tick < 0 || tick > newest || tick <= newest - LENGTH ? none : at(tick);
    }

    void acknowledge(long tick) {
        WireReader.require(tick <= newest, "it acknowledges an input that was never sent");
        acknowledged = Math.max(acknowledged, tick);
    }

    boolean hasUnsent() {
        return unsent > 0;
    }

    /** Adds as many of the latest inputs as are useful and fit a datagram. */
    void write(WireWriter out) {
        long useful = Math.min(Math.max(REDUNDANCY, REDUNDANT_FRAMES * unsent), InputQueue.MAX_PER_DATAGRAM);
        int count = (int) Math.min(useful, newest + 1 - Math.max(acknowledged + 1, firstPlayed));
        int start = out.bitCount();
        for (write(out, count); out.size() > Peer.MAX_DATAGRAM; write(out, count)) {
            out.rewind(start);
            count /= 2;
        }
        unsent = 0;
    }

    private void write(WireWriter out, int count) {
        out.varint(count);
        if (count == 0) return;
        long first = newest + 1 - count;
        boolean based = acknowledged >= firstPlayed && newest - acknowledged < LENGTH / 2;
        out.varint(first).flag(based);
        if (based) out.varint(first - acknowledged);
        byte[] before = based ? bytes[ring(acknowledged)] : InputBytes.idle();
        for (long tick = first; tick <= newest; tick++) {
            InputBytes.write(bytes[ring(tick)], before, out.varint(lags[ring(tick)]));
            before = bytes[ring(tick)];
        }
    }

    private TickInput at(long tick) {
        return inputs[ring(tick)];
    }

    private static int ring(long tick) {
        return (int) (tick % LENGTH);
    }
}
