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
        ServerLoad.measure(bench);
    }
}
