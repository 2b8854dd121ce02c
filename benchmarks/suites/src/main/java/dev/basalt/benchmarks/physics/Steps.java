package dev.basalt.benchmarks.physics;

import dev.basalt.physics.Joint;
import dev.basalt.transform.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A scene's first 500 steps. Every run's result is checked: a bad one of ours fails, and Jolt's is only noted. */
@State(Scope.Benchmark)
public class Steps {
    static final int STEPS = 500;

    @Param("pyramid")
    public String scene;

    @Param("basalt")
    public String subject;

    @Param("1")
    public int threads;

    /** Where to write what the last run came to, if anywhere. */
    @Param("")
    public String noteFile;

    private Run run;

    record Outcome(boolean good, String note) {}

    @Setup(Level.Iteration)
    public void build() {
        Blueprint blueprint = switch (scene) {
            case "pyramid" -> Blueprint.pyramid();
            case "pile" -> Blueprint.pile();
            default -> Blueprint.ragdolls();
        };
        if (subject.equals("basalt")) {
            run = new BasaltRun(blueprint, threads);
            return;
        }
        try (BasaltRun model = new BasaltRun(blueprint, 1)) {
            run = new JoltRun(model, threads, subject.equals("jolt") ? JoltRun.Tuning.DEFAULTS : tuning());
        }
    }

    /** Brings Jolt near our accuracy: by its slop where bodies stack, and by its iterations where they are jointed. */
    private JoltRun.Tuning tuning() {
        return scene.equals("ragdolls") ? new JoltRun.Tuning(0.02f, 20, 4) : new JoltRun.Tuning(0.001f, 10, 2);
    }

    @Benchmark
    public void simulate() {
        for (int i = 0; i < STEPS; i++) run.step();
    }

    @TearDown(Level.Iteration)
    public void check() throws IOException {
        Outcome outcome = outcome();
        run.close();
        if (!outcome.good() && subject.equals("basalt")) throw new IllegalStateException(scene + ": " + outcome.note());
        if (!noteFile.isEmpty()) Files.writeString(Path.of(noteFile), outcome.note());
    }

    Outcome outcome() {
        long[] bodies = run.bodies();
        if (scene.equals("pyramid")) {
            float top = run.pose(bodies[bodies.length - 1]).position().y();
            return new Outcome(Math.abs(top - 29) < 0.05f, String.format(Locale.ROOT, "top box at %.3f", top));
        }
        if (scene.equals("pile")) {
            long fallen = Arrays.stream(bodies)
                    .mapToObj(body -> run.pose(body).position())
                    .filter(at -> !(at.y() > Blueprint.bowlHeight(at.x(), at.z())))
                    .count();
            return new Outcome(fallen == 0, fallen + " fell through");
        }
        float widest = 0;
        for (Joint joint : run.joints()) {
            widest = Math.max(widest, anchor(joint.a(), joint.frameA()).distance(anchor(joint.b(), joint.frameB())));
        }
        return new Outcome(widest < 0.02f, String.format(Locale.ROOT, "joints apart by up to %.1f mm", 1000 * widest));
    }

    private Vector3fc anchor(long body, Joint.Frame frame) {
        Transform pose = run.pose(body);
        return pose.rotation().transform(new Vector3f(frame.position())).add(pose.position());
    }
}
