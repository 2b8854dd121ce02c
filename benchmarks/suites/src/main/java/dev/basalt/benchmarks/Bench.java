package dev.basalt.benchmarks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures a suite's cases, and gathers the results. */
public final class Bench {
    private final boolean quick;
    private final List<String> onlyCases;
    private final List<Result> results = new ArrayList<>();

    Bench(boolean quick, List<String> onlyCases) {
        this.quick = quick;
        this.onlyCases = onlyCases;
    }

    public boolean quick() {
        return quick;
    }

    /** Returns whether the user asked for the case. */
    public boolean wants(String caseName) {
        return onlyCases.isEmpty() || onlyCases.contains(caseName);
    }

    /** Runs each {@code @Benchmark} method of a class as a subject: {@code oneThread} becomes {@code one-thread}. */
    public void measure(String caseName, Class<?> benchmark, double opsPerCall) {
        measure(caseName, benchmark, opsPerCall, options -> {});
    }

    /** Measures with changes to JMH's options, such as parameters, JVM flags or another mode. */
    public void measure(
            String caseName, Class<?> benchmark, double opsPerCall, Consumer<ChainedOptionsBuilder> changes) {
        for (RunResult run : run(caseName, benchmark, changes)) {
            var time = run.getPrimaryResult();
            add(new Result(
                    caseName, subjectOf(run), time.getScore() / opsPerCall, time.getScoreError() / opsPerCall, ""));
        }
    }

    /**
     * Returns JMH's own results, in nanoseconds for each call, for a suite that adds notes. Unwanted cases have none.
     */
    public Collection<RunResult> run(String caseName, Class<?> benchmark, Consumer<ChainedOptionsBuilder> changes) {
        if (!wants(caseName)) return List.of();
        System.err.println("Measuring " + caseName);
        TimeValue iteration = TimeValue.milliseconds(quick ? 400 : 1000);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^" + Pattern.quote(benchmark.getCanonicalName()) + "\\.")
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(quick ? 1 : 2)
                .warmupIterations(4)
                .warmupTime(iteration)
                .measurementIterations(5)
                .measurementTime(iteration)
                .jvmArgsAppend("-Xms1g", "-Xmx4g", "-XX:+AlwaysPreTouch")
                .shouldFailOnError(true)
                .verbosity(Boolean.getBoolean("basalt.bench.verbose") ? VerboseMode.NORMAL : VerboseMode.SILENT);
        changes.accept(options);
        // Modes add up, and JMH would run a case once in each.
        if (options.build().getBenchModes().isEmpty()) options.mode(Mode.AverageTime);
        Options chosen = options.build();
        // What the forked JVMs print is no result, so it stays off standard output.
        OutputFormat progress = OutputFormatFactory.createFormatInstance(
                System.err, chosen.verbosity().get());
        try {
            return new Runner(chosen, progress).run();
        } catch (RunnerException e) {
            throw new IllegalStateException("The case " + caseName + " failed", e);
        }
    }

    public static String subjectOf(RunResult run) {
        String method = run.getParams().getBenchmark();
        return method.substring(method.lastIndexOf('.') + 1)
                .replaceAll("(?=[A-Z])", "-")
                .toLowerCase(Locale.ROOT);
    }

    public void add(Result result) {
        results.add(result);
    }

    List<Result> results() {
        return results;
    }
}
