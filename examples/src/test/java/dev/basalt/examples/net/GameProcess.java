package dev.basalt.examples.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A headless game in a process of its own, on loopback. It is killed when closed, and ends by itself in any case. */
public final class GameProcess implements AutoCloseable {
    /** Generous, for a loaded machine. */
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final Path folder;
    private final Process process;

    /** Runs a main class, but not beyond its parent's life or the patience of the test. */
    public static final class Watched {
        private Watched() {}

        public static void main(String[] args) throws ReflectiveOperationException {
            Thread watchdog = new Thread(() -> {
                Optional<ProcessHandle> parent = ProcessHandle.current().parent();
                for (long second = 0;
                        second < PATIENCE.toSeconds()
                                && parent.filter(ProcessHandle::isAlive).isPresent();
                        second++) {
                    LockSupport.parkNanos(1_000_000_000);
                }
                Runtime.getRuntime().halt(99);
            });
            watchdog.setDaemon(true);
            watchdog.start();
            Class.forName(args[0]).getMethod("main", String[].class).invoke(null, (Object)
                    Arrays.copyOfRange(args, 1, args.length));
        }
    }

    /** Starts a game whose output, report and data folder go in a folder that is made for it. */
    public GameProcess(Path folder, Class<?> main, String... flags) throws IOException {
        this(folder, System.getProperty("java.class.path"), main, flags);
    }

    public GameProcess(Path folder, String classPath, Class<?> main, String... flags) throws IOException {
        this.folder = Files.createDirectories(folder);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx512m",
                "-Dbasalt.dataHome=" + folder,
                "-cp",
                classPath,
                Watched.class.getName(),
                main.getName(),
                "--headless",
                "--threads=1",
                "--report=" + folder.resolve("report.json")));
        command.addAll(List.of(flags));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output.txt").toFile());
        builder.environment().remove("BASALT_PASSWORD");
        process = builder.start();
    }

    /** Waits until a game that was given {@code --host 0} listens, and returns what {@code --join} needs. */
    public String address() {
        return await("Hosting at (\\S+)").group(1);
    }

    /** Waits until the output holds a match. */
    public MatchResult await(String regex) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            boolean hopeless = !process.isAlive() || System.nanoTime() - deadline > 0;
            Matcher found = Pattern.compile(regex).matcher(output());
            if (found.find()) return found;
            if (hopeless) throw new AssertionError("No " + regex + " in:\n" + output());
            LockSupport.parkNanos(50_000_000);
        }
    }

    /** Waits for the end, and returns the exit status. */
    public int status() {
        return process.onExit()
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()
                .exitValue();
    }

    /** Waits for a good end, and returns what {@code --report} wrote. */
    public JsonNode report() throws IOException {
        assertThat(status()).as(this::output).isZero();
        return writtenReport();
    }

    /** Returns the report of a process that has ended, whatever its status. */
    public JsonNode writtenReport() throws IOException {
        return new ObjectMapper().readTree(folder.resolve("report.json").toFile());
    }

    /** Returns standard output and standard error so far. */
    public String output() {
        try {
            return new String(Files.readAllBytes(folder.resolve("output.txt")), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends the process with no chance to say goodbye. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
