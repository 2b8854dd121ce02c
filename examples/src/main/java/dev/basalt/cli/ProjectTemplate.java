package dev.basalt.cli;

import dev.basalt.app.BasaltException;
import dev.basalt.app.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** The files of a new game, with its names filled in. */
final class ProjectTemplate {
    private static final List<String> SOURCES =
            List.of("Main", "Level", "Scenery", "Hud", "Ball", "Gem", "Score", "Controls", "Rules");
    private static final List<String> TESTS = List.of("RulesTest", "SpinBench");
    private static final List<String> WRAPPER = List.of("mvnw", "mvnw.cmd", ".mvn/wrapper/maven-wrapper.properties");

    private final Path folder;
    private final String name;
    private final String artifact;
    private final String packageName;

    ProjectTemplate(Path folder, @Nullable String chosenPackage) {
        this.folder = folder;
        String given = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        String spaced = given.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ").strip();
        name = spaced.isEmpty()
                ? "Game"
                : Pattern.compile("(?<=^| ).")
                        .matcher(spaced)
                        .replaceAll(first -> first.group().toUpperCase(Locale.ROOT));
        String plain = Normalizer.normalize(spaced, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9 ]", "")
                .strip();
        artifact = plain.isEmpty() ? "game" : plain.replaceAll(" +", "-");
        String last = artifact.replace("-", "");
        packageName = chosenPackage != null
                ? chosenPackage
                : "com.example." + (SourceVersion.isName(last) ? last : "game" + last);
    }

    void write() {
        try {
            refuseUnlessEmpty();
            for (Map.Entry<String, String> file : files().entrySet()) {
                Path path = folder.resolve(file.getKey());
                Files.createDirectories(path.toAbsolutePath().getParent());
                Files.writeString(path, file.getValue(), StandardOpenOption.CREATE_NEW);
            }
            Files.write(
                    folder.resolve("assets/chime.wav"),
                    bytes("/assets/lantern/gather.wav"),
                    StandardOpenOption.CREATE_NEW);
            folder.resolve("mvnw").toFile().setExecutable(true, false);
        } catch (IOException e) {
            throw new BasaltException(folder + ": cannot be written (" + e + "). Choose a folder that you own.", e);
        }
    }

    /** A fresh clone of an empty repository counts as empty. */
    private void refuseUnlessEmpty() throws IOException {
        if (!Files.exists(folder)) return;
        if (!Files.isDirectory(folder)) {
            throw new BasaltException(folder + ": is a file. Name a folder that is empty or does not exist.");
        }
        try (Stream<Path> entries = Files.list(folder)) {
            if (entries.anyMatch(entry -> !entry.endsWith(".git"))) {
                throw new BasaltException(folder + ": is not empty. Name a folder that is empty or does not exist.");
            }
        }
    }

    private Map<String, String> files() throws IOException {
        var files = new TreeMap<String, String>();
        for (String path : WRAPPER) files.put(path, resource("wrapper/" + path));
        for (String path : List.of("pom.xml", "README.md", "assets/gem.obj", "assets/gem.mtl")) {
            files.put(path, filled(path));
        }
        files.put(".gitignore", filled("gitignore"));
        String sources = "/java/" + packageName.replace('.', '/') + "/";
        for (String type : SOURCES) files.put("src/main" + sources + type + ".java", filled("main/" + type + ".java"));
        for (String type : TESTS) files.put("src/test" + sources + type + ".java", filled("test/" + type + ".java"));
        return files;
    }

    private String filled(String path) throws IOException {
        String version = Main.class.getPackage().getImplementationVersion();
        return resource("template/" + path + ".txt")
                .replace("%PACKAGE%", packageName)
                .replace("%ARTIFACT%", artifact)
                .replace("%VERSION%", version != null ? version : Engine.VERSION + "-SNAPSHOT")
                .replace("%NAME%", name);
    }

    private static String resource(String path) throws IOException {
        return new String(bytes(path), StandardCharsets.UTF_8);
    }

    private static byte[] bytes(String path) throws IOException {
        try (InputStream in = ProjectTemplate.class.getResourceAsStream(path)) {
            return Objects.requireNonNull(in, path).readAllBytes();
        }
    }
}
