package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A program that a test started, whose lines of output it can wait for. */
final class Child implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;

    private final Process process;
    private final BlockingQueue<Optional<String>> unread = new LinkedBlockingQueue<>();
    private final StringBuffer transcript = new StringBuffer();

    /** Starts a program with the given variables added; an empty value removes one. */
    Child(Map<String, String> environment, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        environment.keySet().forEach(name -> builder.environment().remove(name, ""));
        process = builder.start();
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    /** Runs {@link RemoteGame} in a new JVM, since GLFW and the Vulkan loader read the environment only once. */
    static Child game(Map<String, String> environment, List<String> jvmFlags, String... flags) throws IOException {
        return java(RemoteGame.class, environment, jvmFlags, flags);
    }

    static Child java(Class<?> main, Map<String, String> environment, List<String> jvmFlags, String... flags)
            throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(
                List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path")));
        command.add("-Dbasalt.dataHome=" + System.getProperty("basalt.dataHome"));
        command.addAll(jvmFlags);
        command.add(main.getName());
        command.addAll(List.of(flags));
        return new Child(environment, command);
    }

    void send(String line) throws IOException {
        process.outputWriter().append(line).append('\n').flush();
    }

    /** Skips output up to the first line that matches a pattern, and returns that line. */
    String await(String pattern) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            Optional<String> line = unread.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (line == null || line.isEmpty()) {
                throw new AssertionError("No line matched '" + pattern + "' in:\n" + transcript);
            }
            if (line.get().matches(pattern)) return line.get();
        }
    }

    /** Waits for the end of the program and of its output. */
    int exitCode() throws InterruptedException {
        Optional<String> line;
        do {
            line = unread.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(line).as("The program did not end:\n%s", transcript).isNotNull();
        } while (line.isPresent());
        return process.waitFor();
    }

    String transcript() {
        return transcript.toString();
    }

    private void read() {
        try (BufferedReader lines = process.inputReader()) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                transcript.append(line).append('\n');
                unread.add(Optional.of(line));
            }
        } catch (IOException e) {
            transcript.append(e);
        }
        unread.add(Optional.empty());
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join().destroyForcibly();
    }
}
