package dev.basalt.benchmarks.animation;

import dev.basalt.benchmarks.Bench;
import dev.basalt.benchmarks.Result;
import dev.basalt.benchmarks.Suite;
import java.util.Locale;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;

/** Animation's cases. An op is one character in one tick. */
public final class AnimationSuite implements Suite {
    @Override
    public String name() {
        return "animation";
    }

    @Override
    public void run(Bench bench) {
        measure(bench, "pose-1k", Posing.class, Posing.CHARACTERS);
        measure(bench, "crowd-1k", Crowding.class, Crowding.AGENTS);
    }

    private static void measure(Bench bench, String name, Class<?> benchmark, int characters) {
        for (RunResult run : bench.run(name, benchmark, options -> options.addProfiler(GCProfiler.class))) {
            var time = run.getPrimaryResult();
            var garbage = Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"));
            String note = String.format(Locale.ROOT, "%.1f bytes a character", garbage.getScore() / characters);
            bench.add(new Result(
                    name, Bench.subjectOf(run), time.getScore() / characters, time.getScoreError() / characters, note));
        }
    }
}
