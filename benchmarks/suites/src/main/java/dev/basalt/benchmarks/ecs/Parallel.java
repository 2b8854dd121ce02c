package dev.basalt.benchmarks.ecs;

import dev.basalt.app.Time;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Schedule;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Steers each velocity towards a point and normalises it, on two threads and on one. */
public class Parallel {
    static final int ENTITIES = 1_000_000;

    static final class Steer {
        @Each
        void steer(PositionView position, VelocityMut velocity, Time time) {
            float dx = 50 - position.x(), dy = 20 - position.y(), dz = -30 - position.z();
            float pull = time.dt() / (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
            float x = velocity.x() + dx * pull, y = velocity.y() + dy * pull, z = velocity.z() + dz * pull;
            float unit = 1 / (float) Math.sqrt(x * x + y * y + z * z);
            velocity.x(x * unit);
            velocity.y(y * unit);
            velocity.z(z * unit);
        }
    }

    private static Schedule flock(int threads) {
        World world = Components.newWorld();
        Components.spawnMovers(world, ENTITIES);
        Schedule schedule = new Schedule(world, threads);
        schedule.add(Stage.UPDATE, new Steer());
        return schedule;
    }

    @State(Scope.Thread)
    public static class Two {
        final Schedule schedule = flock(2);
    }

    @State(Scope.Thread)
    public static class One {
        final Schedule schedule = flock(1);
    }

    @Benchmark
    public void basalt(Two state) {
        state.schedule.tick();
    }

    @Benchmark
    public void oneThread(One state) {
        state.schedule.tick();
    }
}
