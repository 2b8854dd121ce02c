package dev.basalt.reload.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Where a running game's files are, found from where its class was loaded, so that no build tool has to be asked.
 *
 * @param sources the roots of its Java files; none if its code cannot be reloaded
 * @param scripts its folder of scripts, which need not exist
 * @param outputs the folders and jars that the sources were compiled to
 * @param libraries the rest of its class path
 */
record Project(List<Path> sources, Path scripts, List<Path> assets, List<Path> outputs, List<Path> libraries) {
    private static final Logger LOG = LoggerFactory.getLogger(Project.class);
    private static final String SOURCES = "basalt.sources";
    /** Maven's and Gradle's layout, and then those of an IDE's plain project. */
    private static final List<String> LAYOUTS = List.of("src/main/java", "src", "");

    static Project of(Class<?> game, ClassLoader loader, LaunchOptions options) {
        Path output = placeOf(game);
        String file = game.getNestHost().getName().replace('.', '/') + ".java";
        List<Path> sources = named();
        Path home = null;
        // The launcher runs copies of jars, and so names the sources; the project is still above them.
        List<Path> starts = new ArrayList<>(sources);
        if (output != null) starts.add(output);
        starts.add(Path.of("").toAbsolutePath());
        for (Path start : starts) {
            for (Path above = start; home == null && above != null; above = above.getParent()) {
                for (String layout : sources.isEmpty() ? LAYOUTS : LAYOUTS.subList(0, 1)) {
                    if (home != null
                            || !Files.isRegularFile(above.resolve(layout).resolve(file))) continue;
                    home = above;
                    if (sources.isEmpty()) sources.add(above.resolve(layout));
                }
            }
        }
        List<Path> assets = new ArrayList<>();
        if (home != null) {
            assets.addAll(List.of(home.resolve("src/main/resources/assets"), home.resolve("assets")));
            assets.removeIf(folder -> !Files.isDirectory(folder));
            Path symbols = home.resolve("target/generated-sources/assets");
            if (Files.isDirectory(symbols) && !sources.contains(symbols)) sources.add(symbols);
        }
        String obstacle = obstacle(game, output, sources, file);
        if (obstacle != null) {
            LOG.warn("Only scripts and assets are reloaded: {}", obstacle);
            sources.clear();
        }
        List<Path> classPath = classPath(loader);
        List<Path> outputs = classPath.stream()
                .filter(entry -> !sources.isEmpty() && (entry.equals(output) || holdsClassesOf(entry, sources)))
                .toList();
        if (!sources.isEmpty() && !outputs.contains(output)) outputs = List.of(Objects.requireNonNull(output));
        classPath.removeAll(outputs);
        return new Project(List.copyOf(sources), scripts(home, options), assets, outputs, classPath);
    }

    private static Path scripts(@Nullable Path home, LaunchOptions options) {
        Path named = options.scripts().orElse(null);
        if (named != null && !Files.isDirectory(named)) {
            throw new BasaltException("There is no folder of scripts at " + named);
        }
        return (named != null
                        ? named
                        : Objects.requireNonNullElse(home, Path.of("")).resolve("scripts"))
                .toAbsolutePath()
                .normalize();
    }

    private static List<Path> named() {
        List<Path> sources = paths(System.getProperty(SOURCES, ""));
        for (Path root : sources) {
            if (!Files.isDirectory(root)) {
                throw new BasaltException("-D" + SOURCES + " names " + root + ", which is no folder");
            }
        }
        return sources;
    }

    private static @Nullable String obstacle(Class<?> game, @Nullable Path output, List<Path> sources, String file) {
        if (output == null || output.equals(placeOf(Game.class))) {
            return "the game is in a module, or in one jar with the engine. Run it from its build's classes.";
        }
        if (sources.stream().noneMatch(root -> Files.isRegularFile(root.resolve(file)))) {
            return file + " was not found. Name its source folder with -D" + SOURCES + "=FOLDER.";
        }
        boolean plain = Arrays.stream(game.getDeclaredConstructors()).anyMatch(each -> each.getParameterCount() == 0);
        return plain && !game.isSynthetic()
                ? null
                : "each reload makes the game afresh, so it must be a class with a constructor that takes no arguments.";
    }

    /** Judges by one file of each root, which finds the other modules of a project that has several. */
    private static boolean holdsClassesOf(Path entry, List<Path> sources) {
        try (URLClassLoader probe = new URLClassLoader(new URL[] {entry.toUri().toURL()}, null)) {
            for (Path root : sources) {
                Optional<String> sample = SourceFiles.scan(List.of(root)).keySet().stream()
                        .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                        .filter(name -> !name.endsWith("-info.java"))
                        .findFirst();
                if (sample.isPresent() && probe.findResource(sample.get().replaceFirst("java$", "class")) != null) {
                    return true;
                }
            }
        } catch (IOException e) {
            LOG.debug("Cannot look into {}", entry, e);
        }
        return false;
    }

    /** Build tools that run a game inside their own JVM give it a loader, and leave the JVM's class path alone. */
    private static List<Path> classPath(ClassLoader loader) {
        Set<Path> entries = new LinkedHashSet<>();
        for (ClassLoader each = loader; each != null; each = each.getParent()) {
            if (each instanceof URLClassLoader listed) {
                Arrays.stream(listed.getURLs())
                        .map(Project::pathOf)
                        .filter(Objects::nonNull)
                        .forEach(entries::add);
            }
        }
        entries.addAll(paths(System.getProperty("java.class.path", "")));
        entries.addAll(paths(System.getProperty("jdk.module.path", "")));
        return entries.stream().filter(Files::exists).collect(Collectors.toCollection(ArrayList::new));
    }

    private static List<Path> paths(String list) {
        return Arrays.stream(list.split(File.pathSeparator, -1))
                .filter(entry -> !entry.isBlank())
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static @Nullable Path placeOf(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        return source == null || source.getLocation() == null ? null : pathOf(source.getLocation());
    }

    private static @Nullable Path pathOf(URL url) {
        try {
            return url.getProtocol().equals("file") ? Path.of(url.toURI()).normalize() : null;
        } catch (URISyntaxException e) {
            return null;
        }
    }
}
