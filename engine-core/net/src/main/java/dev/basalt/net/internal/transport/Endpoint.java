package dev.basalt.net.internal.transport;

import dev.basalt.net.Departure;
import dev.basalt.net.LinkConditions;
import java.net.InetSocketAddress;

/** A listening or connecting socket. It is used from one thread, and nothing is delivered but by {@link #poll}. */
public interface Endpoint extends AutoCloseable {
    /** Takes what has happened. Each connection is opened first and closed last, but may close without opening. */
    interface Listener {
        void opened(Connection connection);

        void received(Connection connection, byte[] bytes, boolean reliable);

        /**
         * Tells of an end other than by {@link Connection#close}.
         *
         * @param byUs whether this endpoint dropped the peer for breaking a limit
         * @param detail a clause that may be empty, and may come from the peer
         */
        void closed(Connection connection, boolean byUs, Departure.Reason reason, String detail);
    }

    void poll(Listener listener);

    /** Returns the host's address. */
    InetSocketAddress address();

    /** On a host, returns the fingerprint of its key. */
    String fingerprint();

    void simulate(LinkConditions conditions);

    /** Frees the socket, after a short wait for closing connections to say goodbye. */
    @Override
    void close();
}
