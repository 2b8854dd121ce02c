package dev.basalt.net;

/**
 * Why a connection ended.
 *
 * @param seat the seat of the player at the other end, or {@link Network#NO_SEAT}
 * @param reason the kind of ending
 * @param message a sentence for the player, which names the peer and the cause
 */
public record Departure(int seat, Reason reason, String message) {
    /** The kinds of ending. Their order is part of the protocol. */
    public enum Reason {
        /** The peer said goodbye. */
        LEFT,
        /** The peer fell silent: it was killed, or the link is down. */
        TIMED_OUT,
        /** No host answered. */
        UNREACHABLE,
        /** The games, versions or schemas differ. */
        INCOMPATIBLE,
        /** The password is wrong or missing. */
        WRONG_PASSWORD,
        /** The host's key is not the pinned one. */
        WRONG_KEY,
        /** There is no free seat, or the match has begun. */
        FULL,
        /** The host dropped the player. */
        KICKED,
        /** A peer sent what the protocol does not allow. */
        MALFORMED,
        /** A peer sent more than the limits allow. */
        FLOODING,
        /** A peer does not take in what is sent to it. */
        TOO_SLOW,
        /** The worlds of a rollback match came to differ. */
        DESYNC
    }
}
