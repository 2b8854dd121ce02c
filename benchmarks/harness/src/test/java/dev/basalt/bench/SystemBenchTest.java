package dev.basalt.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.Time;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Schedule;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.input.Input;
import dev.basalt.math.Rng;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SystemBenchTest {
    private static final String[] BRIEFLY = "-f 0 -wi 0 -i 2 -r 20ms -v SILENT".split(" ");
    private static final AtomicLong HIGHEST_AGE = new AtomicLong();
    private static final AtomicLong TICKS = new AtomicLong();

    @Component("test.age")
    record Age(long ticks) {}

    public static final class Ageing implements Scenario {
        @Override
        public void setup(World world, Schedule schedule) {
            world.spawn(new Age(0));
            schedule.add(Stage.UPDATE, this);
        }

        @Each
        void age(AgeMut age, Time time, Rng rng, Input input) {
            age.ticks(age.ticks() + 1);
            HIGHEST_AGE.accumulateAndGet(age.ticks(), Math::max);
            TICKS.incrementAndGet();
        }
    }

    @BeforeEach
    void allowOtherJmhRuns() {
        System.setProperty("jmh.ignoreLock", "true");
    }

    @Test
    void runsTheSystemAndRewindsBetweenIterations() {
        SystemBench.Result result = SystemBench.run(Ageing.class, BRIEFLY);
        assertThat(result.nanosPerTick()).isPositive();
        assertThat(HIGHEST_AGE.get()).isPositive().isLessThan(TICKS.get());
    }

    @Test
    void explainsAScenarioThatCannotBeCreatedAndBadFlags() {
        Scenario lambda = (world, schedule) -> {};
        assertThatThrownBy(() -> SystemBench.run(lambda.getClass())).hasMessageContaining("public constructor");
        assertThatThrownBy(() -> SystemBench.run(Ageing.class, "-i", "many")).hasMessageContaining("flags");
    }
}
