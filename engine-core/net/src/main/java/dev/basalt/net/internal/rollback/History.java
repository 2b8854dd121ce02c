package dev.basalt.net.internal.rollback;

import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import java.util.Arrays;

/** The last few states of a world, each with its hash. */
public final class History {
    private final World world;
    private final Snapshot[] states;
    private final long[] hashes;

    /** Keeps enough to go back so many ticks from the latest state. */
    public History(World world, int ticks) {
        this.world = world;
        states = new Snapshot[ticks + 2];
        Arrays.setAll(states, i -> new Snapshot());
        hashes = new long[states.length];
    }

    /** Keeps the world as it is now, as the state of that number. */
    public void keep(int state) {
        world.snapshot(snapshot(state));
        hashes[state % states.length] = world.hash();
    }

    public void restore(int state) {
        world.restore(snapshot(state));
    }

    public long hash(int state) {
        return hashes[state % states.length];
    }

    Snapshot snapshot(int state) {
        return states[state % states.length];
    }
}
