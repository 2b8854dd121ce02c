package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A copy of the launcher in a tiny checkout. Its PATH holds only basic tools and mocks, so it cannot reach the real
 * Java, Maven, apt-get or sudo. Each mock notes its call.
 */
final class MockCheckout {
    private static final String TOOLS =
            "awk basename cat cksum cp dirname env find grep head ln mkdir mv readlink rm sed sleep sort tail tee tr";
    private static final String MAVEN = """
            [ "$2" != -v ] || { echo "Apache Maven ${MAVEN_VERSION:-3.9.1} (abc)"; exit; }
            echo '[INFO] Building basalt-examples 1 [1/1]'
            eval "${DURING_BUILD:-}"
            for module in examples benchmarks/suites; do
              mkdir -p $module/target
              : > $module/target/basalt-x.jar
              printf %s "$HOME/library.jar" > $module/target/classpath.txt
            done
            """;

    record Result(int status, String out, String err) {}

    final Path home;
    final Path root;
    final Map<String, String> environment = new HashMap<>();

    MockCheckout(Path folder) throws IOException {
        home = folder.toRealPath();
        root = home.resolve("my games/basalt");
        write(root.resolve("pom.xml"), "");
        write(root.resolve("examples/src/main/A.java"), "a");
        write(home.resolve("library.jar"), "");
        write(home.resolve("share/vulkan/icd.d/driver.json"), "");
        Files.copy(Path.of(System.getProperty("basalt.root"), "basalt"), root.resolve("basalt"));
        root.resolve("basalt").toFile().setExecutable(true);

        Path bin = Files.createDirectories(home.resolve("bin"));
        for (String tool : TOOLS.split(" ")) Files.createSymbolicLink(bin.resolve(tool), onPath(tool));
        mock(root.resolve("mvnw"), MAVEN);
        mock("mvn", MAVEN);
        mock("uname", "echo Linux");
        mock("id", "echo 0");
        mock("apt-get", "");
        mock("dpkg-query", "echo install ok installed");
        mock("ldconfig", "echo libvulkan.so.1");
        mock(home.resolve("jdk/bin/java"), "pwd; printf '%s\\n' \"$@\"; exit ${JAVA_STATUS:-0}");
        mock(home.resolve("jdk/bin/javac"), "");
        javaVersion("17.0.2");
        environment.putAll(Map.of(
                "PATH", bin.toString(),
                "HOME", home.toString(),
                "JAVA_HOME", home.resolve("jdk").toString(),
                "XDG_DATA_DIRS", home.resolve("share").toString()));
    }

    /** JUnit would warn of each link that leads out of its temporary folder. */
    void unlinkTools() throws IOException {
        for (String tool : TOOLS.split(" ")) remove("bin/" + tool);
    }

    void javaVersion(String version) throws IOException {
        write(home.resolve("jdk/release"), "JAVA_VERSION=\"" + version + "\"\n");
    }

    void mock(String tool, String script) throws IOException {
        mock(home.resolve("bin").resolve(tool), script);
    }

    void remove(String path) throws IOException {
        Files.delete(home.resolve(path));
    }

    /** The arguments of each call to a mock so far. */
    List<String> calls(String tool) throws IOException {
        Path log = home.resolve(tool + ".calls");
        return Files.exists(log) ? Files.readAllLines(log) : List.of();
    }

    long builds() throws IOException {
        return calls("mvn").stream().filter(call -> call.contains("package")).count();
    }

    Result run(String... arguments) throws IOException, InterruptedException {
        return finish(start(root.resolve("basalt"), arguments));
    }

    Process start(Path launcher, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.start();
    }

    /** The output is small enough to wait in its pipes. */
    static Result finish(Process process) throws IOException, InterruptedException {
        boolean ended = process.waitFor(60, TimeUnit.SECONDS);
        if (!ended) process.destroyForcibly();
        assertThat(ended).as("the launcher ended").isTrue();
        return new Result(
                process.exitValue(),
                new String(process.getInputStream().readAllBytes()),
                new String(process.getErrorStream().readAllBytes()));
    }

    static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private static void mock(Path file, String script) throws IOException {
        write(file, "#!/bin/sh\necho \"$*\" >> \"$HOME/" + file.getFileName() + ".calls\"\n" + script + "\n");
        file.toFile().setExecutable(true);
    }

    private static Path onPath(String tool) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, tool))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError(tool + " is not on the PATH"));
    }
}
