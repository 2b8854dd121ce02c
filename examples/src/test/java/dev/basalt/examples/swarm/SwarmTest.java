package dev.basalt.examples.swarm;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.examples.Drivers;
import dev.basalt.graphics.MeshView;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwarmTest {
    private static final int TICKS = 20;
    private static final LaunchOptions HEADLESS = LaunchOptions.of(LaunchOptions.Mode.HEADLESS);

    /** Every JDK and processor must reach this. It changes when the example, or the engine's simulated state, does. */
    private static final String HASH = "d7a4dba22c71e060";

    private static String hashAfter(App app, int ticks) {
        for (int i = 0; i < ticks; i++) {
            app.tick();
            app.frame();
        }
        return String.format(Locale.ROOT, "%016x", app.world().hash());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void endsOnOneHashWithAnyNumberOfThreads(int threads) {
        try (App app = App.start(new Swarm(), HEADLESS.threads(threads).validate(threads == 4))) {
            assertThat(hashAfter(app, TICKS)).isEqualTo(HASH);
        }
    }

    @Test
    void endsOnItAfterARestoreAndKeepsItsNumbersAsBirdsDieAndHatch() {
        try (App app = App.start(new Swarm(), HEADLESS)) {
            World world = app.world();
            long[] firstBirds = world.query(BirdView.class).entities();
            hashAfter(app, 8);
            Snapshot snapshot = world.snapshot();
            hashAfter(app, 15);
            world.restore(snapshot);
            assertThat(hashAfter(app, TICKS - 8)).isEqualTo(HASH);
            assertThat(world.query(MeshView.class).count()).isEqualTo(100_000);
            assertThat(Arrays.stream(firstBirds)
                            .filter(bird -> !world.isAlive(bird))
                            .count())
                    .isEqualTo(TICKS * Swarm.BIRDS / Bird.LIFE_TICKS);
        }
    }

    @Test
    void endsOnItWhenDrawn() {
        Drivers.assumeVulkan();
        try (App app = App.start(
                new Swarm(), LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN).size(160, 90))) {
            assertThat(hashAfter(app, TICKS)).isEqualTo(HASH);
        }
    }

    /** In a JVM of its own, since other tests' threads and type profiles would add to the count. */
    @Test
    void allocatesUnderFourKilobytesATickOnceWarm(@TempDir Path folder) throws IOException, InterruptedException {
        Path report = folder.resolve("report.json");
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-Dbasalt.dataHome=" + folder, "-cp", System.getProperty("java.class.path"), Swarm.class.getName()));
        command.addAll(List.of("--headless", "--ticks", "1000", "--report", report.toString()));
        Process game = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(game.waitFor()).as(output).isZero();
        JsonNode json = new ObjectMapper().readTree(report.toFile());
        assertThat(json.get("allocatedBytesPerTick").asLong()).isBetween(0L, 4095L);
    }
}
