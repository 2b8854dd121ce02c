package dev.basalt.benchmarks.audio;

import dev.basalt.benchmarks.Bench;
import dev.basalt.benchmarks.Result;
import dev.basalt.benchmarks.Suite;
import java.util.Locale;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;

/** Times a tick and a frame with many moving sounds. There is no peer: what matters is how the cost grows. */
public final class AudioSuite implements Suite {
    @Override
    public String name() {
        return "audio";
    }

    @Override
    public void run(Bench bench) {
        for (int sources : new int[] {100, 1000, 10_000}) {
            measure(bench, "update-" + sources, sources, MovingSources.Extent.UPDATE);
        }
        measure(bench, "mix-1000", 1000, MovingSources.Extent.MIX);
        measure(bench, "silent-1000", 1000, MovingSources.Extent.SILENT);
    }

    private static void measure(Bench bench, String name, int sources, MovingSources.Extent extent) {
        for (RunResult run : bench.run(
                name,
                MovingSources.class,
                options -> options.param("sources", Integer.toString(sources))
                        .param("extent", extent.name())
                        .addProfiler(GCProfiler.class))) {
            var time = run.getPrimaryResult();
            double bytes = Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"))
                    .getScore();
            String note = String.format(
                    Locale.ROOT, "%.0f ns a source; %.0f bytes allocated a frame", time.getScore() / sources, bytes);
            bench.add(new Result(name, Result.BASALT, time.getScore(), time.getScoreError(), note));
        }
    }
}
