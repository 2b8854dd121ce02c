package dev.basalt.examples.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.input.InputFeed;
import dev.basalt.math.Ray;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.JointView;
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.physics.internal.StepPhysics;
import dev.basalt.transform.Transform;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaygroundTest {
    /** Far enough for the scripted player to have thrown a ball, and to have grabbed a body and let it go. */
    private static final int TICKS = 125;

    private static App start(String name, int threads, boolean autoplay) {
        Game game = name.equals("pyramid") ? new Pyramid() : new Ragdolls();
        return App.start(
                game,
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(threads).autoplay(autoplay));
    }

    private static long runTo(App app, int tick) {
        while (app.world().tick() < tick) app.tick();
        return app.world().hash();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pyramid", "ragdolls"})
    void theHashIsTheSameOnAnyThreadsKernelAndJvmAndAfterARestore(String name) throws Exception {
        long expected;
        try (App app = start(name, 1, true)) {
            assumeTrue(app.world().resource(StepPhysics.class).solver().lanes() >= 4, "needs the Vector API");
            runTo(app, 90);
            Snapshot holding = app.world().snapshot();
            long grip = app.world().resource(Hand.Grip.class).joint;
            assertThat(app.world().isAlive(grip)).isTrue();
            expected = runTo(app, TICKS);
            assertThat(app.world().isAlive(grip)).isFalse();
            assertThat(app.world().query(BallView.class).count()).isEqualTo(2);
            for (long body : app.world().query(BodyView.class).entities()) {
                if (body % 3 == 0) app.world().despawn(body);
            }
            app.tick();
            app.world().restore(holding);
            assertThat(runTo(app, TICKS)).as("after a restore").isEqualTo(expected);
        }
        try (App app = start(name, 2, true)) {
            assertThat(runTo(app, TICKS)).as("2 threads").isEqualTo(expected);
        }
        try (App app = start(name, 4, true)) {
            app.world().resource(StepPhysics.class).solver().useVectors(false);
            assertThat(runTo(app, TICKS)).as("4 threads, scalar").isEqualTo(expected);
        }
        assertThat(inAnotherJvm(name)).as("another JVM, without AVX").isEqualTo(Long.toString(expected));
    }

    /** Uses another of the machine's JDKs if there is one, and on x64 half as many lanes. */
    private static String inAnotherJvm(String name) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(otherJavaHome().resolve("bin/java").toString()));
        command.addAll(
                List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:UseAVX=0", "--add-modules=jdk.incubator.vector"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), PlaygroundTest.class.getName(), name));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return output.strip();
    }

    private static Path otherJavaHome() throws IOException {
        Path home = Path.of(System.getProperty("java.home"));
        String wanted = Runtime.version().feature() == 17 ? "25" : "17";
        try (Stream<Path> siblings = Files.list(home.getParent())) {
            return siblings.filter(jdk -> jdk.getFileName().toString().matches(".*\\b" + wanted + "\\b.*"))
                    .filter(jdk -> Files.isExecutable(jdk.resolve("bin/java")))
                    .findFirst()
                    .orElse(home);
        }
    }

    public static void main(String[] args) {
        try (App app = start(args[0], 1, true)) {
            System.out.println(runTo(app, TICKS));
        }
    }

    @Test
    void thePyramidStandsAndMakesNoGarbageOnceWarm() {
        try (App app = start("pyramid", 1, false)) {
            World world = app.world();
            world.resource(PhysicsSettings.class).sleep(false);
            long[] boxes = world.query(BodyView.class).entities();
            assertThat(boxes).hasSize(1240);
            runTo(app, 200);
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long perTick = Long.MAX_VALUE;
            // The JIT takes its time on a busy machine.
            for (int round = 0; round < 20 && perTick >= 4096; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 50; i++) app.tick();
                perTick = (threads.getCurrentThreadAllocatedBytes() - before) / 50;
            }
            assertThat(perTick).isLessThan(4096);
            assertThat(world.get(boxes[1239], Transform.class).position().y()).isCloseTo(29, within(0.05f));
        }
    }

    @Test
    void thePlayerCanLiftABoxAndStartAgain() {
        try (App app = start("pyramid", 1, false)) {
            World world = app.world();
            long top = world.query(BodyView.class).entities()[1239];
            world.resource(InputFeed.class).source((unused, input) -> {
                float rise = Math.max(0, Math.min(world.tick() - 5, 10));
                input.of(0)
                        .pointer(new Ray().set(0, 36 + rise, 40, 0, 0, -1))
                        .hold(Hand.GRAB, world.tick() > 1)
                        .hold(Hand.RESET, world.tick() == 60);
            });
            runTo(app, 60);
            assertThat(world.get(top, Transform.class).position().y()).isGreaterThan(44);
            runTo(app, 63);
            assertThat(world.isAlive(top)).isFalse();
            assertThat(world.query(BodyView.class).count()).isEqualTo(1240);
            assertThat(world.query(JointView.class).count()).isZero();
        }
    }
}
