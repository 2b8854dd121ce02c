package dev.basalt.benchmarks.ecs;

import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A snapshot and a restore into reused buffers, against copying as many bytes as the snapshot holds there and back. */
@State(Scope.Thread)
public class SnapshotRestore {
    static final int ENTITIES = 100_000;

    private final World world = Components.newWorld();
    private final Snapshot snapshot = new Snapshot();
    private byte[] live;
    private byte[] copy;

    @Setup
    public void setUp() {
        Components.spawnMovers(world, ENTITIES);
        live = new byte[(int) world.snapshot(snapshot).sizeInBytes()];
        copy = new byte[live.length];
    }

    @Benchmark
    public void basalt() {
        world.restore(world.snapshot(snapshot));
    }

    @Benchmark
    public void arraycopy() {
        System.arraycopy(live, 0, copy, 0, live.length);
        System.arraycopy(copy, 0, live, 0, live.length);
    }
}
