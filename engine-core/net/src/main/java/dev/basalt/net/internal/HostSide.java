package dev.basalt.net.internal;

import dev.basalt.net.Departure;
import dev.basalt.net.Network;
import dev.basalt.net.internal.transport.Addresses;
import dev.basalt.net.internal.transport.Connection;
import dev.basalt.net.internal.transport.Endpoint;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.net.internal.wire.WireReader;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A host's connections: those that have yet to ask for a seat, and those that have one. */
final class HostSide extends Side {
    private static final Logger LOG = LoggerFactory.getLogger(HostSide.class);

    private final String password;
    private final Map<Connection, Long> deadlines = new LinkedHashMap<>();
    private final Map<Connection, Peer> seated = new HashMap<>();
    private List<Peer> peers = List.of();
    private @Nullable Door door;

    HostSide(Session session, Protocol protocol, Endpoint endpoint, String password) {
        super(session, protocol, endpoint);
        this.password = password;
    }

    @Override
    List<Peer> peers() {
        return peers;
    }

    @Override
    int seat() {
        return protocol.hostPlays() ? 0 : Network.NO_SEAT;
    }

    @Override
    String fingerprint() {
        return endpoint.fingerprint();
    }

    @Override
    @Nullable
    Peer peerOf(Connection connection) {
        return seated.get(connection);
    }

    @Override
    public void opened(Connection connection) {
        deadlines.put(connection, session.now() + TimeUnit.SECONDS.toNanos(Limits.SEATING_SECONDS));
    }

    @Override
    void greeted(Connection connection, int kind, WireReader in) {
        if (!deadlines.containsKey(connection)) return;
        WireReader.require(kind == Handshake.HELLO, "it is not a hello");
        Handshake.Welcome welcome;
        try {
            welcome = door().admit(in, connection.address().getAddress(), session.now());
        } catch (Door.Refusal refusal) {
            drop(connection, refusal.reason, String.valueOf(refusal.getMessage()));
            return;
        }
        deadlines.remove(connection);
        for (Peer stale : peers) {
            if (stale.seat() != welcome.seat()) continue;
            // The client noticed the loss of its connection before the host did.
            stale.connection.close(Departure.Reason.TIMED_OUT, "");
            unseat(stale, true, Departure.Reason.TIMED_OUT, "");
        }
        session.runDeferred();
        if (over) return;
        connection.send(welcome.toBytes());
        Peer peer = new Peer(this, connection, welcome.seat(), welcome.rejoined());
        seated.put(connection, peer);
        met(peer);
        listPeers();
        session.playerJoined(peer);
    }

    @Override
    void gone(Connection connection, boolean byUs, Departure.Reason reason, String detail) {
        Peer peer = seated.get(connection);
        if (peer != null) {
            door().vacate(peer.seat(), reason, session.now());
            unseat(peer, byUs, reason, detail);
        } else if (deadlines.remove(connection) != null) {
            String who = "A client (" + Addresses.format(connection.address()) + ")";
            LOG.info(
                    "{}",
                    Departures.of(Network.NO_SEAT, who, byUs, reason, detail).message());
        }
    }

    @Override
    void checkDeadlines(long now) {
        while (!deadlines.isEmpty()) {
            Map.Entry<Connection, Long> oldest = deadlines.entrySet().iterator().next();
            if (now - oldest.getValue() < 0) return;
            drop(oldest.getKey(), Departure.Reason.TIMED_OUT, "it did not ask for a seat");
        }
    }

    private Door door() {
        if (door == null) door = new Door(protocol, session.terms(), password);
        return door;
    }

    private void unseat(Peer peer, boolean byUs, Departure.Reason reason, String detail) {
        seated.remove(peer.connection);
        listPeers();
        Departure departure = Departures.of(peer.seat(), peer.toString(), byUs, reason, detail);
        session.defer(() -> session.playerLeft(peer, departure));
    }

    private void listPeers() {
        peers = seated.values().stream()
                .sorted(Comparator.comparingInt(Peer::seat))
                .toList();
    }
}
