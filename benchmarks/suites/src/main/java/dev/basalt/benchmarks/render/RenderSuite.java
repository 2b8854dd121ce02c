package dev.basalt.benchmarks.render;

import dev.basalt.benchmarks.Bench;
import dev.basalt.benchmarks.Result;
import dev.basalt.benchmarks.Suite;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.TimeValue;

/** Whole frames against jMonkeyEngine, with what each side drew and the CPU time that it took; still scenes; and sprites. */
public final class RenderSuite implements Suite {
    private static final String CASE = "cubes-100k";

    @Override
    public String name() {
        return "render";
    }

    @Override
    public void run(Bench bench) {
        measureMoving(bench);
        measureStill(bench, "static-10k", 100);
        measureStill(bench, "static-1m", 1000);
        measureSprites(bench);
    }

    /** Gives the CPU time of the engine's thread as the result. */
    private static void measureSprites(Bench bench) {
        String name = "sprites-100k";
        TimeValue iteration = TimeValue.seconds(bench.quick() ? 2 : 4);
        for (RunResult run : bench.run(
                name, Sprites.class, options -> options.warmupTime(iteration).measurementTime(iteration))) {
            double frames = total(run, "frames");
            String note = String.format(
                    Locale.ROOT,
                    "%.0f draw calls; %.0f bytes of garbage a frame",
                    total(run, "drawCalls") / frames,
                    total(run, "garbage") / frames);
            bench.add(new Result(name, Bench.subjectOf(run), total(run, "cpuNanos") / frames, Double.NaN, note));
        }
    }

    /** Gives the CPU time to prepare a frame as the result, and the whole frame's time in the note. */
    private static void measureStill(Bench bench, String name, int side) {
        // The driver holds frames to a few hundred a second, so the JIT needs longer to warm up.
        TimeValue warmUp = TimeValue.seconds(bench.quick() ? 3 : 6);
        for (RunResult run : bench.run(
                name,
                StillCubes.class,
                options -> options.param("side", "" + side).warmupTime(warmUp))) {
            double frames = total(run, "frames");
            String note = String.format(
                    Locale.ROOT,
                    "%.0f drawn; %.2f ms with the tick and the driver",
                    total(run, "drawn") / frames,
                    run.getPrimaryResult().getScore() / 1e6);
            bench.add(new Result(name, Bench.subjectOf(run), total(run, "cpuNanos") / frames, Double.NaN, note));
        }
    }

    private static void measureMoving(Bench bench) {
        TimeValue iteration = TimeValue.seconds(bench.quick() ? 1 : 2);
        // Both sides get the collector that suits jME best: it is much slower with G1, and Basalt makes no garbage.
        Collection<RunResult> runs = bench.run(
                CASE,
                Cubes.class,
                options ->
                        options.warmupTime(iteration).measurementTime(iteration).jvmArgsPrepend("-XX:+UseParallelGC"));
        for (RunResult run : runs) {
            double frames = total(run, "frames");
            String note = String.format(
                    Locale.ROOT,
                    "%.0f drawn; CPU %.1f ms on the engine's thread, %.1f ms with the driver's",
                    total(run, "drawn") / frames,
                    total(run, "engineCpuNanos") / frames / 1e6,
                    total(run, "processCpuNanos") / frames / 1e6);
            var time = run.getPrimaryResult();
            bench.add(new Result(CASE, Bench.subjectOf(run), time.getScore(), time.getScoreError(), note));
        }
    }

    private static double total(RunResult run, String counter) {
        return Objects.requireNonNull(run.getSecondaryResults().get(counter)).getScore();
    }
}
