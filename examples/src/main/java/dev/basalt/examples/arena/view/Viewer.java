package dev.basalt.examples.arena.view;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.rules.Heroes;
import dev.basalt.net.Network;

/** Whose eyes this machine looks through. */
@Resource(local = true)
public final class Viewer {
    public int seat;
    /** Whether others play on while this machine's menu is open. */
    public boolean shared;

    /** Takes the seat that a host has given this machine. */
    public void follow(Network network) {
        seat = Math.max(0, network.seat());
        shared = network.status() != Network.Status.OFFLINE;
    }

    /** Returns this seat's hero, or {@link Entities#NONE}. */
    public long hero(World world) {
        return Heroes.of(world, seat);
    }
}
