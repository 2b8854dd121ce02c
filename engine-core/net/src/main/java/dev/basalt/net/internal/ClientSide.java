package dev.basalt.net.internal;

import dev.basalt.net.Departure;
import dev.basalt.net.Network;
import dev.basalt.net.internal.transport.Addresses;
import dev.basalt.net.internal.transport.Connection;
import dev.basalt.net.internal.transport.Endpoint;
import dev.basalt.net.internal.transport.Limits;
import dev.basalt.net.internal.wire.WireReader;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A client's one connection. It says nothing, least of all the password, until the host's key has been checked. */
final class ClientSide extends Side {
    private static final Logger LOG = LoggerFactory.getLogger(ClientSide.class);

    private final String password;
    private final String pinned;
    private @Nullable Connection awaitingWelcome;
    private long deadline;
    private List<Peer> peers = List.of();
    private int seat = Network.NO_SEAT;
    private String fingerprint = "";

    ClientSide(Session session, Protocol protocol, Endpoint endpoint, String password, String pinned) {
        super(session, protocol, endpoint);
        this.password = password;
        this.pinned = pinned;
    }

    @Override
    List<Peer> peers() {
        return peers;
    }

    @Override
    int seat() {
        return seat;
    }

    @Override
    String fingerprint() {
        return fingerprint;
    }

    @Override
    @Nullable
    Peer peerOf(Connection connection) {
        return peers.isEmpty() ? null : peers.get(0);
    }

    @Override
    public void opened(Connection connection) {
        fingerprint = connection.fingerprint();
        String fault = session.checkKey(pinned, fingerprint);
        if (!fault.isEmpty()) {
            // The fault names a file of this machine, which is no business of a stranger's.
            connection.close(Departure.Reason.WRONG_KEY, "");
            gone(connection, true, Departure.Reason.WRONG_KEY, fault);
            return;
        }
        connection.send(new Handshake.Hello(password, session.ticket(), session.terms()).toBytes());
        awaitingWelcome = connection;
        deadline = session.now() + TimeUnit.SECONDS.toNanos(Limits.SEATING_SECONDS);
    }

    @Override
    void greeted(Connection connection, int kind, WireReader in) {
        WireReader.require(kind == Handshake.WELCOME, "it is not a welcome");
        Handshake.Welcome welcome = Handshake.Welcome.read(in);
        WireReader.require(welcome.seat() < protocol.seats(), "it gives a seat that this game does not have");
        awaitingWelcome = null;
        seat = welcome.seat();
        session.admitted(welcome.ticket());
        Peer host = new Peer(this, connection, welcome.hostPlays() ? 0 : Network.NO_SEAT, welcome.rejoined());
        peers = List.of(host);
        met(host);
        LOG.info("Joined {} in seat {}.", session.address(), seat);
        protocol.joined(host);
    }

    @Override
    void gone(Connection connection, boolean byUs, Departure.Reason reason, String detail) {
        Peer host = peerOf(connection);
        String who = "The host (" + Addresses.format(endpoint.address()) + ")";
        Departure departure = Departures.of(host == null ? Network.NO_SEAT : host.seat(), who, byUs, reason, detail);
        if (host == null) {
            session.disconnected(departure, false);
            return;
        }
        peers = List.of();
        session.defer(() -> {
            protocol.left(host, departure);
            if (!over) session.disconnected(departure, true);
        });
    }

    @Override
    void checkDeadlines(long now) {
        if (awaitingWelcome != null && now - deadline > 0) {
            drop(awaitingWelcome, Departure.Reason.TIMED_OUT, "it gave no seat");
        }
    }
}
