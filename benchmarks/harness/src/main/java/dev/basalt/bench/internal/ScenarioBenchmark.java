package dev.basalt.bench.internal;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Time;
import dev.basalt.bench.Scenario;
import dev.basalt.ecs.Schedule;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.input.Input;
import dev.basalt.math.Rng;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class ScenarioBenchmark {
    @Param("")
    public String scenario;

    @Param("1")
    public int threads;

    private World world;
    private Schedule schedule;
    private Snapshot start;

    public static Scenario create(Class<? extends Scenario> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    type.getName() + " must be a public class with a public constructor without arguments", e);
        }
    }

    @Setup
    public void setUp() throws ClassNotFoundException {
        world = new World();
        schedule = new Schedule(world, threads);
        world.setResource(new Time(world, Time.DEFAULT_TICKS_PER_SECOND));
        world.setResource(new Rng(0));
        // Only an app can make an Input.
        try (App app = App.start(unused -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            world.setResource(app.world().resource(Input.class));
        }
        create(Class.forName(scenario).asSubclass(Scenario.class)).setup(world, schedule);
        start = world.snapshot();
    }

    @Setup(Level.Iteration)
    public void rewind() {
        world.restore(start);
    }

    @Benchmark
    public void tick() {
        schedule.tick();
    }

    @TearDown
    public void tearDown() {
        schedule.close();
        world.close();
    }
}
