package dev.basalt.net.internal;

import dev.basalt.net.Departure;
import dev.basalt.net.LinkStats;
import dev.basalt.net.internal.transport.Connection;
import dev.basalt.net.internal.transport.Endpoint;
import dev.basalt.net.internal.wire.MalformedMessage;
import dev.basalt.net.internal.wire.WireReader;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One session, as its host or as a client. It hands a seated peer's messages on, and drops a peer for a bad one. */
abstract sealed class Side implements Endpoint.Listener permits HostSide, ClientSide {
    final Session session;
    final Protocol protocol;
    final Endpoint endpoint;
    /** Whether the protocol has been told of this session. */
    boolean begun;

    boolean over;

    private final SortedMap<Integer, Peer> latestBySeat = new TreeMap<>();

    Side(Session session, Protocol protocol, Endpoint endpoint) {
        this.session = session;
        this.protocol = protocol;
        this.endpoint = endpoint;
    }

    abstract List<Peer> peers();

    abstract int seat();

    abstract String fingerprint();

    abstract @Nullable Peer peerOf(Connection connection);

    /** Takes a reliable message from a connection that has no seat. */
    abstract void greeted(Connection connection, int kind, WireReader in);

    abstract void gone(Connection connection, boolean byUs, Departure.Reason reason, String detail);

    abstract void checkDeadlines(long now);

    final void met(Peer peer) {
        latestBySeat.put(peer.seat(), peer);
    }

    /** Returns the statistics of each seat's latest connection, whether or not it has ended. */
    final List<LinkStats> latestLinks() {
        return latestBySeat.values().stream().map(Peer::stats).toList();
    }

    final void poll() {
        endpoint.poll(this);
        if (!over) checkDeadlines(session.now());
    }

    final void drop(Connection connection, Departure.Reason reason, String detail) {
        connection.close(reason, detail);
        if (!over) gone(connection, true, reason, detail);
    }

    final void close(Departure.Reason reason, String detail) {
        over = true;
        for (Peer peer : peers()) peer.connection.close(reason, detail);
        endpoint.close();
    }

    @Override
    public final void received(Connection connection, byte[] bytes, boolean reliable) {
        if (over) return;
        Peer peer = peerOf(connection);
        WireReader in = new WireReader(bytes);
        try {
            if (peer == null) {
                // A datagram may overtake the welcome.
                if (reliable) greeted(connection, in.u8(), in);
            } else if (reliable) {
                WireReader.require(in.u8() == Handshake.PLAY, "it is of an unknown kind");
                protocol.message(peer, in);
            } else {
                protocol.datagram(peer, in);
            }
        } catch (MalformedMessage e) {
            drop(connection, Departure.Reason.MALFORMED, String.valueOf(e.getMessage()));
        }
        session.runDeferred();
    }

    @Override
    public final void closed(Connection connection, boolean byUs, Departure.Reason reason, String detail) {
        if (!over) gone(connection, byUs, reason, detail);
        session.runDeferred();
    }
}
