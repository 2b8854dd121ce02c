package dev.basalt.benchmarks.physics;

import dev.basalt.physics.BodyView;
import dev.basalt.physics.PhysicsSettings;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A tick with 10,000 resting boxes, asleep or kept awake. */
@State(Scope.Benchmark)
public class Sleepers {
    @Param("true")
    public boolean asleep;

    private BasaltRun run;

    @Setup
    public void settle() {
        run = new BasaltRun(Blueprint.stacks(), 1);
        run.app.world().resource(PhysicsSettings.class).sleep(asleep);
        for (int i = 0; i < 90; i++) run.step();
    }

    @Benchmark
    public void tick() {
        run.step();
    }

    @TearDown
    public void check() {
        for (BodyView body : run.app.world().query(BodyView.class)) {
            if (body.asleep() != asleep) {
                throw new IllegalStateException("A body is not as it should be: " + body.get());
            }
        }
        run.close();
    }
}
