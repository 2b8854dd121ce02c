package dev.basalt.benchmarks.ecs;

import dev.basalt.benchmarks.Bench;
import dev.basalt.benchmarks.Suite;

/** The ECS's cases. An op is one entity. */
public final class EcsSuite implements Suite {
    @Override
    public String name() {
        return "ecs";
    }

    @Override
    public void run(Bench bench) {
        bench.measure("iterate-10k", Iterate.class, 10_000, options -> options.param("entities", "10000"));
        bench.measure("iterate-1m", Iterate.class, 1_000_000, options -> options.param("entities", "1000000"));
        bench.measure("churn-100k", Churn.class, Churn.ENTITIES);
        bench.measure("add-remove-100k", AddRemove.class, AddRemove.ENTITIES);
        bench.measure("snapshot-100k", SnapshotRestore.class, SnapshotRestore.ENTITIES);
        bench.measure("save-1m", SaveAndLoad.class, SaveAndLoad.ENTITIES);
        bench.measure("parallel-1m", Parallel.class, Parallel.ENTITIES);
        bench.measure("hierarchy-1m", Trees.class, Trees.NODES);
        bench.measure("transform-100k", MovingTransforms.class, MovingTransforms.ENTITIES);
        bench.measure("archetypes-1k", Fragmented.class, Fragmented.ENTITIES);
        bench.measure("random-access-100k", RandomAccess.class, RandomAccess.ENTITIES);
    }
}
