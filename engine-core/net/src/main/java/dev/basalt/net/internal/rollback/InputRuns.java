package dev.basalt.net.internal.rollback;

import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import java.util.Arrays;

/**
 * Consecutive inputs on the wire. Each is told by how it differs from the one before it in the same run, so a run needs
 * no earlier datagram, and a held key costs two bits a tick.
 */
final class InputRuns {
    /** A longer input, which has commands, goes by the stream, and a run only keeps its place. */
    static final int MAX_INLINE_BYTES = 400;

    private static final int END = 0;
    private static final int SAME = 1;
    private static final int CHANGED = 2;
    private static final int WHOLE = 3;
    private static final int CODE_BITS = 2;

    interface Sink {
        void input(int tick, byte[] bytes);
    }

    private InputRuns() {}

    /** Writes from a tick on, for as long as there are inputs and the run stays within a size. */
    static void write(WireWriter out, SeatInputs inputs, int first, int maxBytes) {
        int limit = out.bitCount() + 8 * maxBytes - CODE_BITS;
        out.varint(first);
        byte[] before = SeatInputs.IDLE;
        for (int tick = first; tick < Math.min(inputs.count(), first + SeatInputs.WINDOW); tick++) {
            int start = out.bitCount();
            byte[] input = inputs.get(tick);
            if (input.length > MAX_INLINE_BYTES) {
                out.bits(WHOLE, CODE_BITS).flag(false);
            } else {
                writeOne(out, before, input);
                before = input;
            }
            if (out.bitCount() > limit) {
                out.rewind(start);
                break;
            }
        }
        out.bits(END, CODE_BITS);
    }

    static void read(WireReader in, Sink sink) {
        int first = in.count(Integer.MAX_VALUE - SeatInputs.RING);
        byte[] input = SeatInputs.IDLE;
        for (int tick = first; ; tick++) {
            int code = (int) in.bits(CODE_BITS);
            if (code == END) return;
            WireReader.require(tick - first < SeatInputs.WINDOW, "it has too many inputs");
            if (code == WHOLE) {
                if (!in.flag()) continue;
                input = in.bytes(MAX_INLINE_BYTES);
            } else if (code == CHANGED) {
                input = input.clone();
                for (int i = 0; i < input.length; i++) {
                    if (in.flag()) input[i] = (byte) in.u8();
                }
            }
            sink.input(tick, input);
        }
    }

    private static void writeOne(WireWriter out, byte[] before, byte[] input) {
        if (Arrays.equals(before, input)) {
            out.bits(SAME, CODE_BITS);
        } else if (before.length == input.length) {
            out.bits(CHANGED, CODE_BITS);
            for (int i = 0; i < input.length; i++) {
                out.flag(input[i] != before[i]);
                if (input[i] != before[i]) out.u8(input[i]);
            }
        } else {
            out.bits(WHOLE, CODE_BITS).flag(true).bytes(input);
        }
    }
}
