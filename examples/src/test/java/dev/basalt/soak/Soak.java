package dev.basalt.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.examples.Drivers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Checks that no game's memory grows. It is too slow for every build, so its name does not end in Test:
 * docs/performance.md has the command.
 */
@EnabledOnOs(value = OS.LINUX, disabledReason = "reads /proc")
class Soak {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void headless(Marathon.Entrant game) throws IOException, InterruptedException {
        soak(game, "HEADLESS", 30);
    }

    @ParameterizedTest
    @EnumSource
    void drawn(Marathon.Entrant game) throws IOException, InterruptedException {
        Drivers.assumeVulkan();
        soak(game, "OFFSCREEN", 15);
    }

    private void soak(Marathon.Entrant game, String mode, int minutes) throws IOException, InterruptedException {
        Path log = folder.resolve("log.txt");
        // With the whole heap resident from the start, the rest of the process's memory is the native part. The
        // optimising compiler is off, since its own memory swings by a tenth for as long as it has work.
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Xms512m",
                        "-Xmx512m",
                        "-XX:+AlwaysPreTouch",
                        "-XX:+UseSerialGC",
                        "-XX:MarkSweepAlwaysCompactCount=1",
                        "-Dbasalt.dataHome=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Marathon.class.getName(),
                        game.name(),
                        mode,
                        String.valueOf(minutes))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        int status = process.waitFor();
        String output = Files.readString(log);
        System.out.println(game + " " + mode + "\n" + output);
        assertThat(status).isZero();

        List<Footprint> levels = Footprint.allIn(output);
        assertThat(levels).hasSize(minutes);
        Footprint settled = levels.get(4);
        Footprint last = levels.get(minutes - 1);
        assertThat(last.heap()).as("heap").isLessThanOrEqualTo(settled.heap() * 105 / 100);
        assertThat(last.outsideHeap()).as("native").isLessThanOrEqualTo(settled.outsideHeap() * 105 / 100);
        assertThat(last.device()).as("GPU").isLessThanOrEqualTo(settled.device() * 105 / 100);
    }
}
