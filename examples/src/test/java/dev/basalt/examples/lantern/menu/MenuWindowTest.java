package dev.basalt.examples.lantern.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.examples.Drivers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the menus with a real keyboard and mouse, in a window on a private X display. */
class MenuWindowTest {
    private static final int PATIENCE_SECONDS = 120;

    @TempDir
    Path folder;

    private final Deque<Process> started = new ArrayDeque<>();
    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
    private final StringBuffer transcript = new StringBuffer();
    private String display = "";
    private String window = "";

    @BeforeEach
    void startDisplay() throws IOException {
        Drivers.assumeVulkan();
        try {
            start("xdotool", "version");
            Process server =
                    start("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1024x600x24");
            display = ":"
                    + server.inputReader()
                            .lines()
                            .filter(line -> line.matches("\\d+"))
                            .findFirst()
                            .orElseThrow();
        } catch (IOException e) {
            if ("1".equals(System.getenv("BASALT_REQUIRE_ALL"))) throw e;
            Assumptions.abort("This test needs Xvfb and xdotool");
        }
    }

    @AfterEach
    void stopAll() {
        for (Process process : started) {
            process.destroy();
            process.onExit()
                    .completeOnTimeout(process, 5, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
    }

    @Test
    void aPlayerSetsOptionsPlaysSavesLeavesContinuesAndQuits() throws Exception {
        Path settings = Files.writeString(folder.resolve("settings.json"), "{\"language\": {\"tag\": \"en\"}}");
        Process game = launch("--size", "320x180", "--quality", "minimal", "--settings", settings.toString());
        await("TITLE running focus=new-game .*cursor=Picture");
        window = xdotool("search --sync --onlyvisible --name ^Lantern$");
        xdotool("windowfocus --sync " + window + " key Down");
        click(await("focus=options"));
        int sliderX = x(await("focus=master"));
        xdotool("key Left Left Down Down Down Return");
        await("focus=language .*language=es volume=0.8");
        xdotool("key Return Up Up Up");
        assertThat(x(await("focus=master .*language=ar"))).as("mirrored").isCloseTo(320 - sliderX, within(1));

        xdotool("key Down Down Down Down Down Return");
        await("focus=size .*window=640x360");
        xdotool("key Down Down Return Escape Return q");
        await("left=key:q");
        xdotool("key Escape Up Return");
        await("PLAYING running focus=none");

        xdotool("key Escape Down Down Down");
        click(await("PLAYING paused focus=leave"));
        await("TITLE running focus=continue");
        xdotool("key Return");
        await("PLAYING running");
        xdotool("key Escape Up Return");
        await("TITLE running focus=continue");
        xdotool("key Up Return");

        assertThat(game.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                .as("%s", transcript)
                .isTrue();
        assertThat(game.exitValue()).as("%s", transcript).isZero();
        assertThat(Files.readString(settings)).contains("\"ar\"", "0.8", "key:q");
        assertThat(transcript).doesNotContain("No font has", "so it is shown in");
    }

    private Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("DISPLAY", display);
        builder.environment().put("ALSOFT_DRIVERS", "null");
        builder.environment().remove("WAYLAND_DISPLAY");
        started.push(builder.start());
        return started.element();
    }

    private Process launch(String... flags) throws IOException {
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dbasalt.dataHome=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                WatchedLantern.class.getName());
        Process game = start(Stream.concat(java, Stream.of(flags)).toArray(String[]::new));
        Thread reader = new Thread(() -> {
            game.inputReader().lines().forEach(line -> {
                transcript.append(line).append('\n');
                unread.add(line);
            });
            unread.add("ended");
        });
        reader.setDaemon(true);
        reader.start();
        return game;
    }

    private String xdotool(String words) throws Exception {
        Process process = start(("xdotool " + words).split(" "));
        assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                .as(words)
                .isTrue();
        String output = process.inputReader().lines().collect(Collectors.joining());
        assertThat(process.exitValue()).as("%s: %s", words, output).isZero();
        return output;
    }

    /** Skips to the next state in which a pattern is found. */
    private String await(String pattern) throws InterruptedException {
        while (true) {
            String line = unread.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            if (line == null || line.equals("ended")) throw new AssertionError("No " + pattern + " in:\n" + transcript);
            if (line.matches("state .*" + pattern + ".*")) return line;
        }
    }

    private void click(String state) throws Exception {
        xdotool("mousemove --window " + window + state.replaceAll(".* at=(\\d+),(\\d+) .*", " $1 $2") + " click 1");
    }

    private static int x(String state) {
        return Integer.parseInt(state.replaceAll(".* at=(\\d+),.*", "$1"));
    }
}
