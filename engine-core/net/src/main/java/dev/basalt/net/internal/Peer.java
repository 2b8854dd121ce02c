package dev.basalt.net.internal;

import dev.basalt.net.Departure;
import dev.basalt.net.LinkStats;
import dev.basalt.net.Network;
import dev.basalt.net.internal.transport.Addresses;
import dev.basalt.net.internal.transport.Connection;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.net.internal.wire.WireWriter;

/** The other end of a connection that has passed the handshake: a client to the host, and the host to a client. */
public final class Peer {
    /** The most bytes that {@link #sendDatagram} takes. */
    public static final int MAX_DATAGRAM = Limits.DATAGRAM_BYTES;

    final Connection connection;
    private final Side side;
    private final int seat;
    private final boolean rejoined;

    Peer(Side side, Connection connection, int seat, boolean rejoined) {
        this.side = side;
        this.connection = connection;
        this.seat = seat;
        this.rejoined = rejoined;
    }

    /** Returns the seat at the other end. A host's is 0, or {@link Network#NO_SEAT}. */
    public int seat() {
        return seat;
    }

    /** Returns whether the client has come back to the seat that it had before. */
    public boolean rejoined() {
        return rejoined;
    }

    /** Sends a copy that arrives once, and in order. */
    public void send(WireWriter message) {
        int limit = side instanceof HostSide ? Limits.HOST_MESSAGE_BYTES : Limits.CLIENT_MESSAGE_BYTES;
        if (message.size() >= limit) {
            throw new IllegalArgumentException("A message takes " + message.size() + " bytes; the limit is " + limit);
        }
        connection.send(message.toArrayAfter(Handshake.PLAY));
    }

    /** Sends a copy that may be lost, overtaken or repeated. */
    public void sendDatagram(WireWriter datagram) {
        if (datagram.size() > MAX_DATAGRAM || datagram.size() == 0) {
            throw new IllegalArgumentException(
                    "A datagram takes from 1 to " + MAX_DATAGRAM + " bytes, not " + datagram.size());
        }
        connection.sendDatagram(datagram.toArray());
    }

    /** Returns how many reliable bytes wait to be sent. */
    public long backlog() {
        return connection.backlog();
    }

    public LinkStats stats() {
        return connection.stats(seat);
    }

    /** Closes the connection, with a clause for both ends' messages. {@link Protocol#left} follows in the next poll. */
    public void drop(Departure.Reason reason, String detail) {
        if (side.peerOf(connection) == this) side.drop(connection, reason, detail);
    }

    @Override
    public String toString() {
        return (side instanceof HostSide ? "The player in seat " + seat : "The host") + " ("
                + Addresses.format(connection.address()) + ")";
    }
}
