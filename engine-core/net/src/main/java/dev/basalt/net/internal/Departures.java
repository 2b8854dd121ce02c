package dev.basalt.net.internal;

import dev.basalt.net.Departure;

/** Puts the end of a connection into words. */
final class Departures {
    private static final int MOST_CHARACTERS = 700;

    private Departures() {}

    /**
     * Names the other end and the cause.
     *
     * @param byUs whether this end closed the connection
     * @param detail a clause that may come from the peer, so it is kept from forging log lines or terminal codes
     */
    static Departure of(int seat, String who, boolean byUs, Departure.Reason reason, String detail) {
        String what = switch (reason) {
            case LEFT -> " left";
            case TIMED_OUT -> " stopped answering";
            case UNREACHABLE -> " does not answer. Check the address, and that UDP can reach its port";
            case INCOMPATIBLE, WRONG_PASSWORD, FULL -> byUs ? " was refused" : " refused to let this player in";
            case WRONG_KEY -> byUs ? " does not have the expected key" : " expected another key";
            case KICKED -> byUs ? " was removed" : " removed this player";
            case MALFORMED -> byUs ? " was dropped for a malformed message" : " could not read a message";
            case FLOODING -> byUs ? " was dropped for sending too much" : " dropped this machine for sending too much";
            case TOO_SLOW -> byUs ? " was dropped for not keeping up" : " dropped this machine for not keeping up";
            case DESYNC -> " is out of sync";
        };
        String shown = detail.substring(0, Math.min(detail.length(), MOST_CHARACTERS))
                .replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ")
                .strip();
        String message = who + what + (shown.isEmpty() ? "" : ": " + shown);
        return new Departure(seat, reason, message.matches(".*[.!?]") ? message : message + ".");
    }
}
