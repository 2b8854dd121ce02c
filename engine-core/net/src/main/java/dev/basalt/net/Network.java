package dev.basalt.net;

import dev.basalt.ecs.Resource;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * This machine's part in a networked game: a local resource, for set-up code and frame systems. {@code --host} and
 * {@code --join} open it, and a game's own menu can do the same. The network is read at the start of each frame, and
 * listeners are called then.
 */
@Resource(local = true)
public interface Network {
    /** The seat of a host that does not play, of a client that has not been let in, and of an entity with no owner. */
    int NO_SEAT = -1;

    /** How far a session has come. */
    enum Status {
        /** There is no session. */
        OFFLINE,
        /** This client has not been let in yet. */
        CONNECTING,
        /** Connected or listening, but waiting for other players or for the world. */
        WAITING,
        /** The game is running. */
        PLAYING
    }

    /**
     * Listens for players at {@code PORT}, on loopback, or at {@code ADDRESS:PORT}. Port 0 takes any free one.
     *
     * @throws dev.basalt.app.BasaltException if the address is bad or in use
     */
    void host(String address);

    /**
     * Starts to connect to {@code ADDRESS:PORT}; {@link #onEnd} tells of a failure. Joining the same host again after a
     * lost connection asks for the same seat.
     *
     * @throws dev.basalt.app.BasaltException if the address is bad
     */
    void join(String address);

    /** Ends the session, if there is one, and tells the others. */
    void leave();

    /** On the host, drops the player in a seat, who is shown the reason. */
    void kick(int seat, String reason);

    /** Sets the password that the next session asks for or gives. An empty one is none. */
    Network password(String password);

    /** Lets the next {@link #join} accept only the host with this fingerprint, whichever was seen there before. */
    Network expect(String fingerprint);

    /** Sets how long a peer may be silent in the next session before it is dropped, from 0.5 to 3,600: 5 at first. */
    Network timeout(float seconds);

    /** Makes this machine's link worse, from now on. */
    Network simulate(LinkConditions conditions);

    /** Returns how far the session has come. */
    Status status();

    /** Returns whether this machine is hosting. */
    boolean isHost();

    /** Returns the seat of this machine's player: 0 when offline, and otherwise the one given, or {@link #NO_SEAT}. */
    int seat();

    /** Returns the host's address with its real port, in the form that {@link #join} takes, or "" when offline. */
    String address();

    /** Returns the SHA-256 of the host's public key in hexadecimal, or "" if it is not known yet. */
    String fingerprint();

    /** Returns the live statistics of each connection, by seat: a host has one for each client, and a client has one. */
    List<LinkStats> links();

    /** On the host, calls a listener with the seat of each player who is let in. */
    Network onJoin(IntConsumer listener);

    /** On the host, calls a listener for each player who leaves or is dropped. */
    Network onLeave(Consumer<Departure> listener);

    /**
     * Calls a listener when the session ends other than by {@link #leave}. With no listener, a game that was started
     * with {@code --host} or {@code --join} then stops, and fails unless the other side simply left.
     */
    Network onEnd(Consumer<Departure> listener);
}
