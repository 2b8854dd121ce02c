package dev.basalt.net.internal.transport;

import java.net.InetAddress;
import java.util.Collections;
import java.util.List;

/** What one peer may cost another. docs/network.md states them, so change both together. */
public final class Limits {
    /** The most bytes in a datagram. With QUIC's framing that fits the 1,200 bytes that every path carries. */
    public static final int DATAGRAM_BYTES = 1100;
    /** The most bytes in a client's reliable message: a command of 64 KiB, and more to spare. */
    public static final int CLIENT_MESSAGE_BYTES = 128 << 10;
    /** The most bytes in a host's reliable message, such as a baseline. */
    public static final int HOST_MESSAGE_BYTES = 16 << 20;
    /** The messages and datagrams that a client may send in a second. */
    public static final int CLIENT_MESSAGES_PER_SECOND = 2000;
    /** The bytes that a client may send in a second. */
    public static final int CLIENT_BYTES_PER_SECOND = 512 << 10;
    /** The messages and datagrams that a host may send to one client in a second. */
    public static final int HOST_MESSAGES_PER_SECOND = 20_000;
    /** How many seconds' allowance may come at once, as it does when a link clears. */
    public static final int BURST_SECONDS = 2;
    /** The most reliable bytes that may wait on one connection, to be sent or for a client to handle. */
    public static final int BACKLOG_BYTES = 32 << 20;
    /** The most bytes from one client that may wait for a host to handle them. */
    public static final int UNREAD_CLIENT_BYTES = 2 << 20;
    /** The most connections to a host, with or without a seat. */
    public static final int CONNECTIONS = 128;
    /** The most connections from one address other than loopback. */
    public static final int CONNECTIONS_PER_ADDRESS = 16;
    /** How long QUIC's own handshake may take. */
    public static final int HANDSHAKE_SECONDS = 10;

    /** How long a connection may take to ask for a seat, and a host to answer. Each may be in a slow first frame. */
    public static final int SEATING_SECONDS = 60;
    /** The wrong passwords that one address may try in a minute. */
    public static final int PASSWORD_TRIES_PER_MINUTE = 5;
    /** How long a seat is kept for a player whose connection was lost. */
    public static final int SEAT_KEPT_SECONDS = 60;

    private Limits() {}

    /** Returns whether a host that has connections from some addresses takes one more. */
    public static boolean admitsConnection(InetAddress from, List<InetAddress> present) {
        return present.size() < CONNECTIONS
                && (from.isLoopbackAddress() || Collections.frequency(present, from) < CONNECTIONS_PER_ADDRESS);
    }
}
