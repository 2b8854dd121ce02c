package dev.basalt.net;

import dev.basalt.ecs.Service;

/** Lets a server's systems send an event to one player. An event that they emit as usual goes to all. */
@Service
public interface Messages {
    /**
     * Sends an event at the end of the tick, to be received by the systems of the machine that has this seat. Nothing
     * happens on a client, or if the seat has no connection.
     *
     * @throws IllegalArgumentException if its type was not given to {@link Replication#replicate}
     */
    void send(int seat, Record event);
}
