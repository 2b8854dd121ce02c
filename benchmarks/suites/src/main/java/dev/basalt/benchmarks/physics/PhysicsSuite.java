package dev.basalt.benchmarks.physics;

import dev.basalt.benchmarks.Bench;
import dev.basalt.benchmarks.Result;
import dev.basalt.benchmarks.Suite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;

/** The cases of physics. An op is one step, or one ray. */
public final class PhysicsSuite implements Suite {
    @Override
    public String name() {
        return "physics";
    }

    @Override
    public void run(Bench bench) {
        if (!JoltRun.isAvailable()) {
            System.err.println("Jolt is left out: only its library for Linux on x64 is included.");
        }
        compare(bench, "pyramid", 1);
        compare(bench, "pyramid", 2);
        compare(bench, "pile", 1);
        compare(bench, "ragdolls", 1);
        bench.measure("rays-1t", Rays.class, Rays.RAYS, options -> {
            if (!JoltRun.isAvailable()) options.exclude("jolt$");
        });
        sleepers(bench, Result.BASALT, true);
        sleepers(bench, "awake", false);
    }

    private static void compare(Bench bench, String scene, int threads) {
        measure(bench, scene, threads, Result.BASALT);
        if (!JoltRun.isAvailable()) return;
        measure(bench, scene, threads, "jolt");
        measure(bench, scene, threads, "jolt-tuned");
    }

    private static void measure(Bench bench, String scene, int threads, String subject) {
        String name = scene + "-" + threads + "t";
        if (!bench.wants(name)) return;
        try {
            Path note = Files.createTempFile("basalt-physics", ".txt");
            try {
                // Native code has no JIT to wait for.
                for (RunResult run : bench.run(
                        name,
                        Steps.class,
                        options -> options.mode(Mode.SingleShotTime)
                                .forks(1)
                                .warmupIterations(subject.equals(Result.BASALT) ? 1 : 0)
                                .measurementIterations(bench.quick() ? 1 : 3)
                                .param("scene", scene)
                                .param("subject", subject)
                                .param("threads", Integer.toString(threads))
                                .param("noteFile", note.toString()))) {
                    var time = run.getPrimaryResult();
                    bench.add(new Result(
                            name,
                            subject,
                            time.getScore() / Steps.STEPS,
                            time.getScoreError() / Steps.STEPS,
                            Files.readString(note)));
                }
            } finally {
                Files.delete(note);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void sleepers(Bench bench, String subject, boolean asleep) {
        for (RunResult run :
                bench.run("sleeping-10k", Sleepers.class, options -> options.param("asleep", "" + asleep))) {
            var time = run.getPrimaryResult();
            bench.add(new Result("sleeping-10k", subject, time.getScore(), time.getScoreError(), ""));
        }
    }
}
