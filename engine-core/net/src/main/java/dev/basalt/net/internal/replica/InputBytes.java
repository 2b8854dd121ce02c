package dev.basalt.net.internal.replica;

import dev.basalt.app.BasaltException;
import dev.basalt.input.Axis;
import dev.basalt.input.TickInput;
import dev.basalt.net.internal.wire.MalformedMessage;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** One seat's actions and pointer, as the bytes of a {@link TickInput} in which it is seat 0. */
final class InputBytes {
    /** Room for 70 actions at once. It leaves a datagram space for one whole input and the header. */
    static final int MAX_BYTES = 900;

    // The places in the bytes of a tick input, which docs/input.md describes.
    private static final int SECTIONS = 1;
    private static final int ACTIONS = 1;
    private static final int POINTERS = 2;
    private static final int COMMANDS = 4;
    private static final int FIRST_ACTION = 6;
    private static final int ACTION_BYTES = 12;
    private static final int POINTER_BYTES = 32;
    private static final int HELD = (int) (1 / Axis.STEP);

    private InputBytes() {}

    /** Returns the input of a player who does nothing. */
    static byte[] idle() {
        return new byte[] {TickInput.VERSION, 0};
    }

    /** Returns the bytes of an input that has only seat 0, without its commands. */
    static byte[] of(TickInput input) {
        ByteBuffer all = ByteBuffer.allocate(input.byteSize());
        input.write(all);
        byte[] whole = all.array();
        int length = (has(whole, ACTIONS) ? FIRST_ACTION + ACTION_BYTES * actions(whole) : 2)
                + (has(whole, POINTERS) ? POINTER_BYTES : 0);
        if (length > MAX_BYTES) {
            throw new BasaltException("A client's input has " + actions(whole) + " actions at once; 70 can be sent.");
        }
        whole[SECTIONS] &= (byte) ~COMMANDS;
        return length == whole.length ? whole : Arrays.copyOf(whole, length);
    }

    /** Reads bytes from a client into seat 0 of an input. What they say of other seats is never looked at. */
    static void parse(byte[] bytes, TickInput into) {
        WireReader.require(bytes.length > SECTIONS && !has(bytes, COMMANDS), "an input is cut short or has commands");
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        try {
            into.read(buffer);
        } catch (IllegalArgumentException e) {
            throw new MalformedMessage("an input is damaged: " + e.getMessage());
        }
        WireReader.require(!buffer.hasRemaining(), "an input goes on after its end");
    }

    /** Returns a number that changes when a button of a valid input is pressed or released. */
    static long buttons(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        long sum = 0;
        for (int i = 0, at = FIRST_ACTION, count = actions(bytes); i < count; i++, at += ACTION_BYTES) {
            if (buffer.getInt(at + Long.BYTES) == HELD) sum += buffer.getLong(at);
        }
        return sum;
    }

    /** Writes one bit if an input is the one before it, and otherwise the bytes that differ. */
    static void write(byte[] bytes, byte[] before, WireWriter out) {
        boolean changed = !Arrays.equals(bytes, before);
        out.flag(changed);
        if (!changed) return;
        out.varint(bytes.length);
        for (int i = 0; i < bytes.length; i++) {
            boolean differs = bytes[i] != (i < before.length ? before[i] : 0);
            out.flag(differs);
            if (differs) out.u8(bytes[i]);
        }
    }

    static byte[] read(byte[] before, WireReader in) {
        if (!in.flag()) return before;
        byte[] bytes = Arrays.copyOf(before, in.count(MAX_BYTES));
        for (int i = 0; i < bytes.length; i++) {
            if (in.flag()) bytes[i] = (byte) in.u8();
        }
        return bytes;
    }

    private static boolean has(byte[] bytes, int section) {
        return (bytes[SECTIONS] & section) != 0;
    }

    private static int actions(byte[] bytes) {
        return has(bytes, ACTIONS)
                ? ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(2)
                : 0;
    }
}
