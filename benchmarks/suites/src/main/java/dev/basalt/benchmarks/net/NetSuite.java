package dev.basalt.benchmarks.net;

import dev.basalt.benchmarks.Bench;
import dev.basalt.benchmarks.Suite;

/** Times networked play. */
public final class NetSuite implements Suite {
    @Override
    public String name() {
        return "net";
    }

    @Override
    public void run(Bench bench) {
        bench.measure("rollback-8", Resimulation.class, 1);
        bench.measure("rollback-8-apart", Resimulation.class, 1, options -> options.param("heaped", "false"));
        ServerLoad.measure(bench);
    }
}
