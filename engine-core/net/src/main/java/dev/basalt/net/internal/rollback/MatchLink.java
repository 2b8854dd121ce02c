package dev.basalt.net.internal.rollback;

import dev.basalt.input.TickInput;
import dev.basalt.net.Rollback;
import dev.basalt.net.internal.Peer;
import dev.basalt.net.internal.wire.MalformedMessage;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Set;

/**
 * What one connection carries during a match. Every report repeats all the inputs and hashes that the other end has not
 * acknowledged, so a lost one costs a tick rather than a round trip. A report is made of sections, each behind a byte:
 *
 * <ul>
 *   <li>{@code PROGRESS}: the sender's tick, its lead, how many hashes it has had, and how many inputs of each seat;
 *   <li>{@code INPUTS}: a seat and a run of {@link InputRuns};
 *   <li>{@code HASHES}: a first tick, a count, and the hash after each of those confirmed ticks;
 *   <li>{@code LARGE_INPUT}: a seat, a tick and bytes.
 * </ul>
 */
final class MatchLink {
    /** The host's first message, with a bit for each seat that is taken. No section has this number. */
    static final int BEGIN = 0;

    private static final int PROGRESS = 1;
    private static final int INPUTS = 2;
    private static final int HASHES = 3;
    private static final int LARGE_INPUT = 4;
    private static final int MAX_HASHES = 64;
    private static final int MAX_RUN_BYTES = Peer.MAX_DATAGRAM - 2;
    /** How much of each new measure of the skew counts. */
    private static final float SMOOTHING = 0.05f;

    final Peer peer;

    private final Timeline timeline;
    /** A bit for each seat whose inputs this end sends. The other end sends the rest. */
    private final int outgoing;

    private final boolean toHost;
    private final Set<String> accepted;
    private final int[] inputsAcknowledged = new int[Rollback.MAX_PLAYERS];
    private final int[] searchedForLarge = new int[Rollback.MAX_PLAYERS];
    private final long[] remoteHashes = new long[SeatInputs.RING];
    private final WireWriter out = new WireWriter();
    private final TickInput decoded = new TickInput();
    private final TickInput ownSeat = new TickInput();
    private int hashesAcknowledged;
    private int hashesReceived;
    private int verified;
    private int remoteTick;
    private float skew;

    MatchLink(Peer peer, Timeline timeline, int ownSeat, Set<String> accepted) {
        this.accepted = accepted;
        this.peer = peer;
        this.timeline = timeline;
        toHost = ownSeat != 0;
        outgoing = toHost ? 1 << ownSeat : ~(1 << peer.seat());
    }

    /** Returns for how many ticks both ends are known to have the same hash. */
    int verified() {
        return verified;
    }

    /** Returns by how many ticks this end runs ahead. The link's delay is in both ends' leads, and so cancels. */
    float skew() {
        return skew;
    }

    /** Returns whether the other end has stopped acknowledging, so that what it lacks will soon be forgotten. */
    boolean isFarBehind() {
        int least = Math.min(hashesAcknowledged, hashesReceived);
        for (int seat = 0; seat < inputsAcknowledged.length; seat++) {
            if (sends(seat)) least = Math.min(least, inputsAcknowledged[seat]);
        }
        return timeline.tick() - least > 2 * SeatInputs.WINDOW;
    }

    /** Compares the hashes that both ends have, and says how the first unequal ones differ, or returns "". */
    String verify(long firstWorldTick) {
        for (; verified < Math.min(hashesReceived, timeline.confirmed()); verified++) {
            long here = timeline.hashAfter(verified);
            long there = remoteHashes[verified % SeatInputs.RING];
            if (here == there) continue;
            return String.format(
                    Locale.ROOT,
                    "the worlds first differ after tick %d, with the hash %016x on the host and %016x on the client."
                            + " Look for the cause with --sync-test",
                    firstWorldTick + verified,
                    toHost ? there : here,
                    toHost ? here : there);
        }
        return "";
    }

    /** Sends a report, in as many datagrams as it needs, or as the last word by the stream. */
    void send(boolean reliably) {
        sendLargeInputs();
        out.clear()
                .u8(PROGRESS)
                .varint(timeline.tick())
                .signed(timeline.tick() - remoteTick)
                .varint(hashesReceived);
        for (int seat = 0; seat < inputsAcknowledged.length; seat++) {
            if (receives(seat)) out.varint(timeline.seat(seat).count());
        }
        for (int seat = 0; seat < inputsAcknowledged.length; seat++) {
            if (!sends(seat) || inputsAcknowledged[seat] == timeline.seat(seat).count()) continue;
            int start = out.bitCount();
            writeInputs(seat);
            if (sendIfOverfull(start, reliably)) writeInputs(seat);
        }
        int start = out.bitCount();
        writeHashes();
        if (sendIfOverfull(start, reliably)) writeHashes();
        if (reliably) peer.send(out);
        else peer.sendDatagram(out);
    }

    /** Reads the sections of a report, whose first byte has been read. */
    void read(int first, WireReader in) {
        for (int section = first; ; section = in.u8()) {
            switch (section) {
                case PROGRESS -> readProgress(in);
                case INPUTS -> {
                    int seat = readSeat(in);
                    InputRuns.read(in, (tick, bytes) -> take(seat, tick, bytes));
                }
                case HASHES -> readHashes(in);
                case LARGE_INPUT -> take(readSeat(in), in.count(horizon()), in.bytes(SeatInputs.MAX_BYTES));
                default -> throw new MalformedMessage("it has an unknown section");
            }
            if (in.remainingBits() < Byte.SIZE) return;
        }
    }

    private boolean sends(int seat) {
        return timeline.seats[seat] != null && (outgoing >>> seat & 1) != 0;
    }

    private boolean receives(int seat) {
        return timeline.seats[seat] != null && (outgoing >>> seat & 1) == 0;
    }

    /** No honest peer speaks of a later tick. */
    private int horizon() {
        return timeline.tick() + SeatInputs.WINDOW;
    }

    /** Sends what came before the last section, if that section does not fit, and returns whether it did. */
    private boolean sendIfOverfull(int sectionStart, boolean reliably) {
        if (reliably || out.size() <= Peer.MAX_DATAGRAM) return false;
        peer.sendDatagram(out.rewind(sectionStart));
        out.clear();
        return true;
    }

    private void writeInputs(int seat) {
        InputRuns.write(out.u8(INPUTS).u8(seat), timeline.seat(seat), inputsAcknowledged[seat], MAX_RUN_BYTES);
    }

    private void writeHashes() {
        int count = Math.min(MAX_HASHES, timeline.confirmed() - hashesAcknowledged);
        out.u8(HASHES).varint(hashesAcknowledged).varint(count);
        for (int i = 0; i < count; i++) out.i64(timeline.hashAfter(hashesAcknowledged + i));
    }

    private void sendLargeInputs() {
        for (int seat = 0; seat < searchedForLarge.length; seat++) {
            while (sends(seat) && searchedForLarge[seat] < timeline.seat(seat).count()) {
                int tick = searchedForLarge[seat]++;
                byte[] input = timeline.seat(seat).get(tick);
                if (input.length <= InputRuns.MAX_INLINE_BYTES) continue;
                peer.send(out.clear().u8(LARGE_INPUT).u8(seat).varint(tick).bytes(input));
            }
        }
    }

    private void readProgress(WireReader in) {
        int tick = in.count(horizon());
        long remoteLead = in.signed();
        WireReader.require(remoteLead > -SeatInputs.RING && remoteLead <= tick, "its lead is out of range");
        hashesAcknowledged = Math.max(hashesAcknowledged, in.count(timeline.confirmed()));
        for (int seat = 0; seat < inputsAcknowledged.length; seat++) {
            if (!sends(seat)) continue;
            inputsAcknowledged[seat] = Math.max(
                    inputsAcknowledged[seat], in.count(timeline.seat(seat).count()));
        }
        if (tick <= remoteTick) return;
        remoteTick = tick;
        // A report is read before its frame's tick and written after it, so this end's lead is taken a tick later.
        skew += SMOOTHING * ((timeline.tick() + 1 - tick - remoteLead) / 2f - skew);
    }

    private void readHashes(WireReader in) {
        int first = in.count(hashesReceived);
        int end = first + in.count(MAX_HASHES);
        WireReader.require(end <= horizon(), "it has a hash from the future");
        for (int tick = first; tick < end; tick++) {
            long hash = in.i64();
            if (tick == hashesReceived) remoteHashes[hashesReceived++ % SeatInputs.RING] = hash;
        }
    }

    private int readSeat(WireReader in) {
        int seat = in.u8();
        WireReader.require(seat < Rollback.MAX_PLAYERS && receives(seat), "it has input for another player's seat");
        return seat;
    }

    private void take(int seat, int tick, byte[] bytes) {
        WireReader.require(tick <= horizon(), "it has an input from the future");
        if (timeline.seat(seat).has(tick)) return;
        if (bytes.length > 0 || !toHost) check(bytes);
        timeline.seat(seat).put(tick, bytes);
    }

    private void check(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        try {
            decoded.read(buffer);
        } catch (IllegalArgumentException e) {
            throw new MalformedMessage("an input is damaged");
        }
        WireReader.require(!buffer.hasRemaining(), "an input goes on after its end");
        WireReader.require(decoded.commandCount() <= SeatInputs.MAX_COMMANDS, "an input has too many commands");
        WireReader.require(
                toHost || !decoded.removeCommands(name -> !accepted.contains(name)),
                "it has a command that this game does not accept");
        ownSeat.of(0).set(decoded.of(0));
        WireReader.require(ownSeat.equals(decoded), "it has input for another player's seat");
    }
}
