package dev.basalt.net.internal.rollback;

import dev.basalt.input.TickInput;
import dev.basalt.net.Rollback;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One seat's inputs by tick, each as the bytes of a tick input that uses only seat 0. Equal inputs have equal bytes. An
 * input of no bytes says that the player has left, and only the host makes those.
 */
final class SeatInputs {
    /** How many ticks are remembered. */
    static final int RING = 1024;
    /** How far a peer can honestly be from this machine: twice the most prediction and input delay, and more. */
    static final int WINDOW = 256;

    static final int MAX_BYTES = 100 << 10;
    static final int MAX_COMMANDS = TickInput.MAX_COMMANDS / Rollback.MAX_PLAYERS;
    static final byte[] GONE = {};
    static final byte[] IDLE = encode(new TickInput());

    private final byte[] @Nullable [] inputs = new byte[RING][];
    private final int[] ticks = new int[RING];
    private int count;

    static byte[] encode(TickInput input) {
        ByteBuffer bytes = ByteBuffer.allocate(input.byteSize());
        input.write(bytes);
        return bytes.array();
    }

    /** Returns how many inputs are here without a gap, from tick 0. */
    int count() {
        return count;
    }

    boolean has(int tick) {
        return tick < count || (ticks[tick % RING] == tick && inputs[tick % RING] != null);
    }

    byte[] get(int tick) {
        return Objects.requireNonNull(inputs[tick % RING]);
    }

    /** Takes an input that is not here yet. It may leave a gap. */
    void put(int tick, byte[] input) {
        inputs[tick % RING] = input;
        ticks[tick % RING] = tick;
        while (has(count)) count++;
    }

    /** Ends the player's own inputs at the first gap, and marks the seat empty up to a tick. */
    void vacateUntil(int end) {
        for (; count < end; count++) {
            inputs[count % RING] = GONE;
            ticks[count % RING] = count;
        }
    }
}
