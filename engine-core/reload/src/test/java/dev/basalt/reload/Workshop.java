package dev.basalt.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.console.Console;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A user's project, built as its build tool would build it, and running with {@code --watch}. */
final class Workshop implements AutoCloseable {
    private static final long PATIENCE_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final String IMPORTS = Stream.of(
                    "app", "ecs", "console", "asset", "transform", "camera", "input", "timing", "save")
            .map(name -> "import dev.basalt." + name + ".*;")
            .collect(Collectors.joining(" "));

    final Path home;
    App app;
    Console console;
    private URLClassLoader classPath;

    Workshop(Path home) {
        this.home = home;
    }

    Workshop source(String name, String code) {
        return write("src/main/java/farm/" + name + ".java", "package farm; " + IMPORTS + "\n" + code);
    }

    Workshop script(String name, String code) {
        return write("scripts/" + name + ".java", IMPORTS + "\n" + code);
    }

    /** Saves as an editor does, so that no half of a file is ever seen. */
    Workshop write(String path, String text) {
        try {
            Path file = home.resolve(path);
            Files.createDirectories(file.getParent());
            Files.move(Files.writeString(home.resolve("saving.tmp"), text), file, StandardCopyOption.ATOMIC_MOVE);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Workshop edit(String name, String before, String after) throws IOException {
        String path = "src/main/java/farm/" + name + ".java";
        String text = Files.readString(home.resolve(path));
        assertThat(text).contains(before);
        return write(path, text.replace(before, after));
    }

    /** Builds the project into a folder, and returns its game. */
    Game build(String output) throws Exception {
        Path classes = Files.createDirectories(home.resolve(output));
        List<String> arguments =
                new ArrayList<>(List.of("-d", classes.toString(), "-processor", "dev.basalt.processor.EcsProcessor"));
        try (Stream<Path> files = Files.walk(home.resolve("src/main/java"))) {
            files.filter(Files::isRegularFile).forEach(file -> arguments.add(file.toString()));
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        classPath = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
        return (Game) classPath.loadClass("farm.Farm").getConstructor().newInstance();
    }

    void start(String output) throws Exception {
        app = App.start(
                build(output),
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(2).watch(true));
        console = app.world().resource(Console.class);
    }

    void tick(int count) {
        for (int i = 0; i < count; i++) app.tick();
    }

    /** Runs frames until the log says something, and returns all that it said since the last time. */
    String await(String expected) throws InterruptedException {
        long start = System.nanoTime();
        while (true) {
            app.frame();
            String said = console.lines().stream().map(Console.Line::text).collect(Collectors.joining("\n"));
            if (said.contains(expected)) {
                console.clear();
                return said;
            }
            assertThat(System.nanoTime() - start)
                    .as("waiting for \"%s\" in: %s", expected, said)
                    .isLessThan(PATIENCE_NANOS);
            Thread.sleep(5);
        }
    }

    String ask(String line) {
        console.clear();
        console.run(line);
        app.frame();
        return console.lines().stream().skip(1).map(Console.Line::text).collect(Collectors.joining("\n"));
    }

    /** Returns an entity's component of the present code, as text. */
    String show(String entity, String type) {
        try {
            return app.world()
                    .get(app.world().named(entity), app.classLoader().loadClass("farm." + type))
                    .toString();
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public void close() throws IOException {
        if (app != null) app.close();
        if (classPath != null) classPath.close();
    }
}
