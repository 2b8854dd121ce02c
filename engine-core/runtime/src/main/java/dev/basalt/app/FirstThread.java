package dev.basalt.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** macOS gives windows only to a process's first thread, and Java runs {@code main} on that only if a flag says so. */
final class FirstThread {
    private static final Logger LOG = LoggerFactory.getLogger(FirstThread.class);
    private static final String FLAG = "-XstartOnFirstThread";
    private static final Set<String> WINDOWLESS = Set.of("--headless", "--offscreen", "--schedule", "--help", "-h");

    private FirstThread() {}

    /** Runs this program again with the flag if it needs that, and then returns its exit status. */
    static OptionalInt relaunch(String... gameArguments) {
        if (!System.getProperty("os.name").startsWith("Mac")) return OptionalInt.empty();
        ProcessHandle self = ProcessHandle.current();
        if (System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + self.pid()) != null) return OptionalInt.empty();
        List<String> command = command(List.of(self.info().arguments().orElse(new String[0])), List.of(gameArguments));
        if (command.isEmpty()) return OptionalInt.empty();
        try {
            Process second = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(second::destroy));
            return OptionalInt.of(second.onExit().join().exitValue());
        } catch (IOException e) {
            LOG.warn("Could not start again with {}: {}", FLAG, e.getMessage());
            return OptionalInt.empty();
        }
    }

    /** Returns the second JVM's command, or none where one would not help. A debugger is attached to this JVM alone. */
    static List<String> command(List<String> javaArguments, List<String> gameArguments) {
        if (javaArguments.isEmpty()
                || javaArguments.contains(FLAG)
                || javaArguments.stream().anyMatch(argument -> argument.startsWith("-agentlib:jdwp"))
                || gameArguments.stream().anyMatch(WINDOWLESS::contains)) {
            return List.of();
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // AWT would take the first thread for its own events.
        return Stream.concat(Stream.of(java, FLAG, "-Djava.awt.headless=true"), javaArguments.stream())
                .toList();
    }
}
