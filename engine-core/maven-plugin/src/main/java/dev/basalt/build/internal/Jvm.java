package dev.basalt.build.internal;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Starts programs, with the JDK that runs the build. */
public final class Jvm {
    static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    /** The vectors of the physics solver. */
    static final String VECTOR_MODULE = "jdk.incubator.vector";

    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)+");

    /** How a program ended, and all that it printed. */
    record Outcome(int status, String output) {
        void require(String what) throws IOException {
            if (status != 0) throw new IOException(what + ":\n" + output.strip());
        }
    }

    private Jvm() {}

    /** Splits flags at the spaces that are outside quotes. */
    public static List<String> words(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> word.group().replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2"))
                .toList();
    }

    static String java(Path home) {
        return home.resolve("bin").resolve("java").toString();
    }

    /** Returns the start of a command. These flags silence new JDKs' warnings about native code, and upset older ones. */
    static List<String> command(Path home) {
        List<String> command = new ArrayList<>(List.of(java(home), "-Djava.awt.headless=true"));
        if (Runtime.version().feature() >= 22) command.add("--enable-native-access=ALL-UNNAMED");
        if (Runtime.version().feature() >= 23) command.add("--sun-misc-unsafe-memory-access=allow");
        return command;
    }

    static Path home() {
        return Path.of(System.getProperty("java.home"));
    }

    /** Returns the flags, beyond those of {@link #command}, with which a game runs best. */
    static List<String> gameFlags() {
        List<String> flags = new ArrayList<>(List.of(
                "--add-modules=" + VECTOR_MODULE,
                // The JVM would choose a collector that stops the game for longer on a small machine.
                "-XX:+UseG1GC",
                "-XX:MaxGCPauseMillis=8",
                "-XX:MaxRAMPercentage=50",
                // Its statistics are a mapped file, and a busy disk would lengthen every pause.
                "-XX:+PerfDisableSharedMem"));
        if (MAC) flags.add("-XstartOnFirstThread");
        return flags;
    }

    /** Writes arguments for {@code java @file}, which has no limit on their length. */
    static Path argumentFile(Path file, List<String> arguments) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        List<String> lines = arguments.stream()
                .map(word -> word.matches("[\\w:+=./,-]+")
                        ? word
                        : '"' + word.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                .toList();
        return Files.write(file, lines, Charset.forName(System.getProperty("native.encoding")));
    }

    static String join(List<Path> classPath) {
        return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    static Outcome run(ProcessBuilder program) throws IOException {
        Process process = program.redirectErrorStream(true).start();
        try (Reader reader = process.inputReader()) {
            process.getOutputStream().close();
            var output = new StringWriter();
            reader.transferTo(output);
            return new Outcome(process.onExit().join().exitValue(), output.toString());
        } finally {
            process.destroy();
        }
    }

    /** Runs one of the JDK's tools in this JVM, and returns what it printed. */
    static String tool(String name, List<String> arguments) throws IOException {
        java.util.spi.ToolProvider tool = java.util.spi.ToolProvider.findFirst(name)
                .orElseThrow(() -> new IOException(home() + " has no " + name + ". Build with a whole JDK."));
        var output = new StringWriter();
        var writer = new PrintWriter(output, true);
        new Outcome(tool.run(writer, writer, arguments.toArray(String[]::new)), output.toString())
                .require(name + " failed");
        return output.toString();
    }
}
