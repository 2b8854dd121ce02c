package dev.basalt.net.internal.replica;

import dev.basalt.net.internal.Peer;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.net.internal.wire.WireWriter;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one client up to date with a mirror.
 *
 * <pre>
 * datagram := era:8 sequence tick echo updates ownCurrent:1      see InputQueue for the echo
 * baseline := BASELINE:8 tick updates                            on the stream
 * ack      := baselines (0 | 1 sequence earlier:32)              at the start of the client's datagrams
 * </pre>
 *
 * {@code ownCurrent} says that with this datagram the client has the tick's state of every entity that it owns.
 */
final class Subscriber {
    static final int ACK_BITS = 32;

    /** About what IP, UDP and QUIC add to a datagram. */
    static final int PACKET_OVERHEAD = 64;

    private static final int FLIGHTS = 1024;
    /** More than a datagram's header can take. */
    private static final int HEADER_BYTES = 48;
    /** When more entities than this come into view at once, they go on the stream. */
    private static final int CROWD = 64;

    private static final int BASELINE_BYTES = 16 << 10;
    private static final int MAX_BASELINES_UNDER_WAY = 64;
    private static final float APPEARANCE_BOOST = 4;
    /** What is on its way will probably arrive, so sending it again only uses bandwidth that is left over. */
    private static final float REPEAT_WEIGHT = 0.1f;

    private final Peer peer;
    private final Mirror mirror;
    private final UpdateWriter writer;
    private final InputQueue inputs;
    private final int era;
    private final int share;
    private final Interest interest;
    private final Ledger ledger = new Ledger();
    private final Ledger.@Nullable Flight[] flights = new Ledger.Flight[FLIGHTS];
    private final Queue<Ledger.Flight> baselines = new ArrayDeque<>();
    private final IntArrayList forStream = new IntArrayList();
    /** Urgency over slot, so that sorting numbers sorts slots. */
    private final LongArrayList order = new LongArrayList();

    private long sequence;
    private long baselinesAcknowledged;
    private boolean begun;
    /** The bytes that may be sent now. */
    private int allowance;

    Subscriber(Peer peer, Manifest manifest, Mirror mirror, UpdateWriter writer, InputQueue inputs, int era) {
        this.peer = peer;
        this.mirror = mirror;
        this.writer = writer;
        this.inputs = inputs;
        this.era = era;
        share = (int) ((long) manifest.choices.bandwidth * manifest.interval / manifest.ticksPerSecond);
        interest = new Interest(mirror, manifest.choices.radius, peer.seat());
    }

    /** Counts other bytes that were sent to the client against its bandwidth. */
    void charge(int bytes) {
        allowance = Math.max(-share, allowance - bytes);
    }

    void sendSnapshot(long tick) {
        allowance = Math.max(share / 4, Math.min(allowance + share, share + Peer.MAX_DATAGRAM));
        interest.update(ledger, tick);
        ledger.prune();
        streamArrivals(tick);
        rank();
        forStream.clear();
        int next = fillDatagram(tick, order.size() - 1, true);
        while (next >= 0 && allowance >= Peer.MAX_DATAGRAM / 2) {
            int before = next;
            next = fillDatagram(tick, next, false);
            if (next == before) break;
        }
        if (!forStream.isEmpty()) stream(tick);
    }

    void readAcknowledgement(WireReader in) {
        long received = in.varint();
        WireReader.require(
                received >= 0 && received <= baselinesAcknowledged + baselines.size(),
                "it acknowledges a baseline that was never sent");
        for (; baselinesAcknowledged < received; baselinesAcknowledged++) ledger.acknowledge(baselines.remove(), true);
        if (!in.flag()) return;
        long newest = in.varint();
        WireReader.require(newest >= 0 && newest < sequence, "it acknowledges a datagram that was never sent");
        for (long bits = in.bits(ACK_BITS) << 1 | 1; bits != 0; bits &= bits - 1) {
            long arrived = newest - Long.numberOfTrailingZeros(bits);
            Ledger.Flight flight = arrived < 0 ? null : flights[(int) (arrived % FLIGHTS)];
            if (flight != null && flight.sequence == arrived) ledger.acknowledge(flight, false);
        }
    }

    /** Sends all that a new client sees on the stream, and likewise a crowd that comes into view at once. */
    private void streamArrivals(long tick) {
        forStream.clear();
        for (int i = 0; i < ledger.due.size(); i++) {
            int slot = ledger.due.getInt(i);
            Ledger.Entry entry = ledger.entry(slot);
            if (entry.acknowledged == null && entry.sends == entry.acknowledgedSends) forStream.add(slot);
        }
        if (!begun || forStream.size() > CROWD) stream(tick);
    }

    private void stream(long tick) {
        int next = 0;
        while ((next < forStream.size() || !begun) && baselines.size() < MAX_BASELINES_UNDER_WAY) {
            Ledger.Flight flight = new Ledger.Flight().reset(0, tick);
            writer.out.clear().u8(Server.BASELINE).varint(tick);
            writer.begin(tick, mirror.size);
            for (; next < forStream.size() && writer.size() < BASELINE_BYTES; next++) {
                int slot = forStream.getInt(next);
                ledger.write(slot, writer, true);
                ledger.sent(slot, flight);
                ledger.entry(slot).streaming = true;
            }
            peer.send(writer.end());
            baselines.add(flight);
            if (begun) {
                charge(writer.size());
            } else if (next == forStream.size()) {
                peer.send(writer.out.clear().u8(Server.READY).varint(tick));
                begun = true;
            }
        }
    }

    private void rank() {
        order.clear();
        for (int i = 0; i < ledger.due.size(); i++) {
            int slot = ledger.due.getInt(i);
            Ledger.Entry entry = ledger.entry(slot);
            if (entry.streaming) continue;
            float weight = interest.weight(slot);
            if (entry.sentTick >= entry.wantedSince) weight *= REPEAT_WEIGHT;
            if (entry.acknowledged == null || ledger.wanted[slot] == null) weight *= APPEARANCE_BOOST;
            entry.urgency += weight;
            float urgency = isOwn(slot) ? Float.POSITIVE_INFINITY : entry.urgency;
            order.add((long) Float.floatToRawIntBits(urgency) << Integer.SIZE | slot);
        }
        Arrays.sort(order.elements(), 0, order.size());
    }

    /**
     * Sends a datagram of the most urgent slots from one place in the order down, and returns the first that is left.
     * The first datagram of a snapshot goes even if it is empty, since the client's clock follows it.
     */
    private int fillDatagram(long tick, int from, boolean first) {
        int index = (int) (sequence % FLIGHTS);
        Ledger.Flight flight = Objects.requireNonNullElseGet(flights[index], Ledger.Flight::new);
        flights[index] = flight.reset(sequence, tick);
        writer.out.clear().u8(era).varint(sequence).varint(tick);
        inputs.writeEcho(writer.out, tick);
        writer.begin(tick, mirror.size);
        int next = from;
        for (; next >= 0; next--) {
            int slot = (int) order.getLong(next);
            int bits = ledger.write(slot, writer, false);
            // Prediction needs the client's own entities, whatever the allowance.
            int room = isOwn(slot) ? Peer.MAX_DATAGRAM : Math.min(Peer.MAX_DATAGRAM, allowance - PACKET_OVERHEAD);
            if (writer.size() < room) {
                ledger.sent(slot, flight);
                continue;
            }
            writer.undo();
            if (bits / Byte.SIZE < Peer.MAX_DATAGRAM - HEADER_BYTES) break;
            forStream.add(slot);
        }
        if (!first && flight.slots.isEmpty()) return next;
        WireWriter datagram = writer.end().flag(first && ownAreCurrent(tick));
        peer.sendDatagram(datagram);
        sequence++;
        allowance -= datagram.size() + PACKET_OVERHEAD;
        return next;
    }

    private boolean isOwn(int slot) {
        return mirror.owner[slot] == peer.seat();
    }

    private boolean ownAreCurrent(long tick) {
        IntArrayList own = mirror.ownedSlots[peer.seat()];
        for (int i = 0; i < own.size(); i++) {
            State state = ledger.wanted[own.getInt(i)];
            if (state == null || !state.layout.predicted) continue;
            Ledger.Entry entry = ledger.entry(own.getInt(i));
            if (entry.isDue() && (entry.streaming || entry.sentTick != tick)) return false;
        }
        return true;
    }
}
