package dev.basalt.net.internal.wire;

/** A peer sent what the protocol does not allow. Thrown while a message is handled, it drops that peer. */
public final class MalformedMessage extends RuntimeException {
    /** Takes the fault as a clause, such as "its count is out of range". */
    public MalformedMessage(String fault) {
        super(fault);
    }
}
