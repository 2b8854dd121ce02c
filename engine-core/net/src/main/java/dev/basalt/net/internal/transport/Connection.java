package dev.basalt.net.internal.transport;

import dev.basalt.net.Departure;
import dev.basalt.net.LinkStats;
import java.net.InetSocketAddress;

/** One end of a connection. It takes ownership of the arrays that it is given, and ignores them once closed. */
public interface Connection {
    /** Sends a message that arrives once, and in order. */
    void send(byte[] message);

    /** Sends at most {@link Limits#DATAGRAM_BYTES} that may be lost or overtaken. */
    void sendDatagram(byte[] datagram);

    /** Returns how many reliable bytes wait to be sent. */
    long backlog();

    /** Returns the other end's address. */
    InetSocketAddress address();

    /** On a client, returns the fingerprint of the key that the host proved that it holds. */
    String fingerprint();

    LinkStats stats(int seat);

    /** Closes after what was sent reliably, and tells the other end why. This end's listener is not told. */
    void close(Departure.Reason reason, String detail);
}
