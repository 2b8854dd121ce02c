package dev.basalt.bench;

import dev.basalt.bench.internal.ScenarioBenchmark;
import java.util.Locale;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Times the ticks of a {@link Scenario} with JMH, in a fresh JVM. A game needs no JMH annotations or processor for it.
 *
 * <pre>{@code
 * public final class MoveBench implements Scenario {
 *     public void setup(World world, Schedule schedule) {
 *         world.spawnBatch(100_000, new Position(0, 0, 0), new Velocity(1, 2, 3));
 *         schedule.add(Stage.UPDATE, new Move());
 *     }
 *
 *     public static void main(String[] args) {
 *         System.out.println(SystemBench.run(MoveBench.class, args));
 *     }
 * }
 * }</pre>
 */
public final class SystemBench {
    private SystemBench() {}

    /**
     * What a tick costs.
     *
     * @param nanosPerTick the mean time
     * @param errorNanos half the width of JMH's 99.9% confidence interval, or NaN after too few iterations
     * @param bytesPerTick the garbage
     */
    public record Result(double nanosPerTick, double errorNanos, double bytesPerTick) {
        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT, "%,.0f +/- %,.0f ns and %,.0f bytes a tick", nanosPerTick, errorNanos, bytesPerTick);
        }
    }

    /**
     * Runs the benchmark. The world is restored to its state after set-up before each of JMH's iterations.
     *
     * @param jmhArguments JMH's own flags, such as {@code -i 10} or {@code -prof stack}; {@code -p threads=4} gives the
     *     schedule more than its one thread
     */
    public static Result run(Class<? extends Scenario> scenario, String... jmhArguments) {
        ScenarioBenchmark.create(scenario);
        try {
            RunResult result = new Runner(new OptionsBuilder()
                            .parent(new CommandLineOptions(jmhArguments))
                            .include(ScenarioBenchmark.class.getName())
                            .param("scenario", scenario.getName())
                            .addProfiler(GCProfiler.class)
                            .shouldFailOnError(true)
                            .build())
                    .runSingle();
            var garbage = result.getSecondaryResults().get("gc.alloc.rate.norm");
            return new Result(
                    result.getPrimaryResult().getScore(),
                    result.getPrimaryResult().getScoreError(),
                    garbage == null ? Double.NaN : garbage.getScore());
        } catch (CommandLineOptionException e) {
            throw new IllegalArgumentException("JMH does not accept the flags: " + e.getMessage(), e);
        } catch (RunnerException e) {
            throw new IllegalStateException("The benchmark of " + scenario.getName() + " failed: " + e.getMessage(), e);
        }
    }
}
