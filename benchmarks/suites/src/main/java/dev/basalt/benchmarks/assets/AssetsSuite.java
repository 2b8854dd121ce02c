package dev.basalt.benchmarks.assets;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.benchmarks.Bench;
import dev.basalt.benchmarks.Result;
import dev.basalt.benchmarks.Suite;
import dev.basalt.formats.LocalFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;

/** Loads the same terrain at two sizes. An op is one whole load, so the larger should take ten times as long. */
public final class AssetsSuite implements Suite {
    private static final int SMALL = 100_000;
    private static final int LARGE = 1_000_000;
    private static final long FRAME_NANOS = 1_000_000_000 / 60;

    private record Cost(double nanos, double allocated, double kept) {}

    @Override
    public String name() {
        return "assets";
    }

    @Override
    public void run(Bench bench) {
        try {
            for (String format : List.of("glb", "obj")) {
                Cost small = measure(bench, format + "-100k", format, SMALL, new Cost(0, 0, 0));
                measure(bench, format + "-1m", format, LARGE, small);
            }
            if (bench.wants("frames-while-loading")) bench.add(framesWhileLoading());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Cost measure(Bench bench, String name, String format, int triangles, Cost smaller)
            throws IOException {
        var cost = new Cost(0, 0, 0);
        for (RunResult run : bench.run(
                name,
                LoadModel.class,
                options -> options.param("format", format)
                        .param("triangles", Integer.toString(triangles))
                        // Otherwise the samples mostly time the system handing the new heap its pages.
                        .jvmArgsAppend("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch")
                        .addProfiler(GCProfiler.class))) {
            var time = run.getPrimaryResult();
            String note = "";
            if (Bench.subjectOf(run).equals(Result.BASALT)) {
                Path file = Terrain.write(format, triangles);
                var allocation =
                        Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"));
                cost = new Cost(
                        time.getScore(),
                        allocation.getScore(),
                        LoadModel.load(file).byteSize());
                Files.delete(file);
                note = describe(cost, smaller);
            }
            bench.add(new Result(name, Bench.subjectOf(run), time.getScore(), time.getScoreError(), note));
        }
        return cost;
    }

    private static String describe(Cost cost, Cost smaller) {
        String sizes =
                String.format(Locale.ROOT, "%.1f MB allocated, %.1f MB kept", cost.allocated / 1e6, cost.kept / 1e6);
        if (smaller.nanos == 0) return sizes;
        return String.format(
                Locale.ROOT,
                "%s; against 100k: time x%.1f, allocated x%.1f, kept x%.1f",
                sizes,
                cost.nanos / smaller.nanos,
                cost.allocated / smaller.allocated,
                cost.kept / smaller.kept);
    }

    /** The longest gap between frames of a headless game at 60 Hz while an OBJ loads behind it, pauses included. */
    private static Result framesWhileLoading() throws IOException {
        Path file = Terrain.write("obj", LARGE);
        try (App app = App.start(game -> {}, LaunchOptions.of(LaunchOptions.Mode.HEADLESS))) {
            AssetManager assets = app.world().resource(AssetManager.class);
            Asset<?> model = Asset.model(LocalFile.mount(assets, file.toString()));
            app.advance(FRAME_NANOS);
            long start = System.nanoTime();
            long previous = start;
            long longest = 0;
            int frames = 0;
            for (assets.prefetch(model); !assets.progress().done(); frames++) {
                app.advance(FRAME_NANOS);
                LockSupport.parkNanos(previous + FRAME_NANOS - System.nanoTime());
                long now = System.nanoTime();
                longest = Math.max(longest, now - previous);
                previous = now;
            }
            assets.load(model);
            String note = "the longest of " + frames + " frames in the " + (previous - start) / 1_000_000
                    + " ms of loading obj-1m";
            return new Result("frames-while-loading", Result.BASALT, (double) longest, Double.NaN, note);
        } finally {
            Files.delete(file);
        }
    }
}
