package dev.basalt.examples.arena.view;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.rules.Heroes;
import dev.basalt.net.LinkStats;
import dev.basalt.net.Network;
import java.util.List;

/** Whose eyes this machine looks through. */
@Resource(local = true)
public final class Viewer {
    public int seat;
    /** Whether others play on while this machine's menu is open. */
    public boolean shared;

    /** The address of a host whose world has yet to arrive, or nothing. */
    String joining = "";
    /** A line about the session, or nothing in a game that is played alone. */
    String session = "";

    /** Takes the seat that a host has given this machine. */
    public void follow(Network network) {
        seat = Math.max(0, network.seat());
        shared = network.status() != Network.Status.OFFLINE;
        joining = shared && network.status() != Network.Status.PLAYING ? network.address() : "";
        List<LinkStats> links = network.links();
        if (network.isHost()) {
            session = "Hosting at " + network.address() + ", " + links.size() + " joined";
        } else {
            session = links.isEmpty()
                    ? ""
                    : "Round trip " + Math.round(links.get(0).roundTripMillis()) + " ms";
        }
    }

    /** Returns this seat's hero, or {@link Entities#NONE}. */
    public long hero(World world) {
        return Heroes.of(world, seat);
    }
}
