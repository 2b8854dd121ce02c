package dev.basalt.editor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link WindowSession} on a private X display. It needs a JVM of its own, since GLFW reads the display once. */
class EditorWindowTest {
    private static final int PATIENCE_MINUTES = 8;

    @TempDir
    Path folder;

    @Test
    void editsSurviveReopeningAndPanelsDetach() throws Exception {
        PictureTest.assumeVulkan();
        for (String program : List.of("Xvfb", "openbox", "xdotool")) {
            boolean found = Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                    .anyMatch(path -> new File(path, program).canExecute());
            if (!found) PictureTest.missing("This test needs the program " + program);
        }
        Path assets = Files.createDirectory(folder.resolve("assets"));
        Path log = folder.resolve("session.log");
        List<Process> started = new ArrayList<>();
        try {
            started.add(on("", "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1400x800x24".split(" "))
                    .start());
            String display = ":" + started.get(0).inputReader().readLine();
            started.add(on(display, "openbox", "--startup", "echo managing").start());
            assertThat(started.get(1).inputReader().lines().anyMatch("managing"::equals))
                    .isTrue();
            Process session = on(
                            display,
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            "-Dbasalt.dataHome=" + System.getProperty("basalt.dataHome"),
                            "-Dbasalt.assets=" + assets,
                            WindowSession.class.getName(),
                            folder.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            started.add(session);
            boolean ended = session.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
            assertThat(ended && session.exitValue() == 0)
                    .as(Files.readString(log))
                    .isTrue();
            assertThat(log).content().contains(WindowSession.DONE).doesNotContain("VUID", "SYNC-HAZARD");
        } finally {
            for (int i = started.size() - 1; i >= 0; i--) {
                started.get(i).destroy();
                if (!started.get(i).waitFor(10, TimeUnit.SECONDS)) {
                    started.get(i).destroyForcibly();
                }
            }
        }
    }

    private ProcessBuilder on(String display, String... command) {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeAll(List.of("WAYLAND_DISPLAY", "SESSION_MANAGER"));
        builder.environment()
                .putAll(Map.of(
                        "DISPLAY", display, "XDG_CONFIG_HOME", folder.toString(), "XDG_CACHE_HOME", folder.toString()));
        return builder;
    }
}
