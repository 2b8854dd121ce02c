package dev.basalt.net.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.net.Departure;
import dev.basalt.net.internal.wire.WireReader;
import dev.basalt.spi.TickDriver;
import java.util.Map;

/**
 * A style of play, which a {@link Session} serves. All calls come on the game's thread, outside the schedule. A {@code
 * MalformedMessage} from a handler drops the peer.
 */
public interface Protocol {
    /** Returns how many players there may be, a playing host included. */
    int seats();

    /** Returns whether a host takes seat 0. */
    boolean hostPlays();

    /** Returns whether a player may join now, also to come back to a seat. */
    default boolean admits() {
        return true;
    }

    /**
     * Adds what both ends must agree on, beyond the game, the versions, the tick rate and the schemas. A key is a noun,
     * as in "the KEY is VALUE on the host". Both styles put "style of play".
     */
    void describe(Map<String, String> terms);

    /** This machine has begun to host or to connect. */
    default void opened() {}

    /** A client has been given its seat, or on a client, the host has let it in. */
    void joined(Peer peer);

    void message(Peer peer, WireReader in);

    void datagram(Peer peer, WireReader in);

    /** A peer that had joined is gone. */
    void left(Peer peer, Departure departure);

    /** The session is over, however that came about. */
    default void closed() {}

    /** Runs a frame's ticks, offline too: see {@link TickDriver#runTicks}. */
    default long runTicks(App app, int due, long remaining) {
        long run = 0;
        for (; run < Math.min(due, remaining) && !app.isQuitting(); run++) app.tick();
        return run;
    }

    /** Returns whether a client whose connection is lost tries for its seat again, before the game is told. */
    default boolean reconnects() {
        return false;
    }

    /** Returns whether ticks are being held back: see {@link TickDriver#isWaiting}. */
    default boolean waiting() {
        return false;
    }

    /** Acts on {@code --sync-test}. */
    default void syncTest() {
        throw new BasaltException("--sync-test is for games that play rollback matches, and this one has a server.");
    }

    /** Adds to what {@code --report} holds under {@code network}. */
    default void report(Map<String, Object> facts) {}

    /** Returns whether the status is {@code PLAYING} rather than {@code WAITING}. */
    default boolean playing() {
        return true;
    }
}
