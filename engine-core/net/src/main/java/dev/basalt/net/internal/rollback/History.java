package dev.basalt.net.internal.rollback;

import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import java.util.Arrays;

/** The last few states of a world, each of which is hashed only if it turns out to be final. */
public final class History {
    private final World world;
    private final Snapshot[] states;

    /** Keeps enough to go back so many ticks from the latest state. */
    public History(World world, int ticks) {
        this.world = world;
        states = new Snapshot[ticks + 2];
        Arrays.setAll(states, i -> new Snapshot());
    }

    /** Keeps the world as it is now, as the state of that number. */
    public void keep(int state) {
        world.snapshot(snapshot(state));
    }

    public void restore(int state) {
        world.restore(snapshot(state));
    }

    public long hash(int state) {
        return snapshot(state).hash();
    }

    Snapshot snapshot(int state) {
        return states[state % states.length];
    }
}
