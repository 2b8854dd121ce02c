package dev.basalt.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A program written against a release keeps working. {@code released-api.jar} is the record of what it may use. */
class CompatibilityTest {
    private static final Path RELEASED = Path.of(System.getProperty("basalt.root"), "engine-core/api/released-api.jar");
    private static final String DOOR = "public interface Door { void open(int key); static void knock() {} }";

    @TempDir
    Path folder;

    @Test
    void nothingReleasedIsBrokenAndAllThatIsNewIsRecorded() throws IOException {
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList();
        Surface now = Surface.of(classPath, folder.resolve("now.jar"));
        Surface released = new Surface(RELEASED);

        assertThat(released.breaksIn(now)).as("changes that break released API").isEmpty();
        if (Boolean.getBoolean("basalt.api.record")) {
            Files.copy(now.jar(), RELEASED, StandardCopyOption.REPLACE_EXISTING);
        }
        assertThat(released.changesIn(now))
                .as("new API: make it internal, or keep it for good as docs/architecture.md says")
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "public interface Door { void open(int key); }",
                "public interface Door { void open(long key); static void knock() {} }",
                "public interface Door { void open(int key) throws Exception; static void knock() {} }",
                "public interface Door { void open(int key); void shut(); static void knock() {} }",
                "interface Door { void open(int key); static void knock() {} }"
            })
    void aBreakIsNamed(String next) throws IOException {
        assertThat(compile(DOOR).breaksIn(compile(next))).contains("dev.basalt.Door");
    }

    @Test
    void anAdditionIsNoBreakAndWhatIsPrivateIsNoChange() throws IOException {
        Surface door = compile(DOOR);
        Surface larger = compile(DOOR.replace("static", "static void ring() {} static"));
        assertThat(door.breaksIn(larger)).isEmpty();
        assertThat(door.changesIn(larger)).contains("ring()");
        assertThat(door.changesIn(compile(DOOR.replace("static", "private void creak() {} static"))))
                .isEmpty();
    }

    private Surface compile(String source) throws IOException {
        Path classes = Files.createTempDirectory(folder, "classes");
        Path file = Files.writeString(classes.resolve("Door.java"), "package dev.basalt; " + source);
        ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
        assertThat(javac.run(
                        System.out,
                        System.err,
                        "--release",
                        "17",
                        "-proc:none",
                        "-d",
                        classes.toString(),
                        file.toString()))
                .isZero();
        return Surface.of(List.of(classes), classes.resolve("api.jar"));
    }
}
