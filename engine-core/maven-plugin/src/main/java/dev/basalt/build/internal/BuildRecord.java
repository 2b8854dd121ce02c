package dev.basalt.build.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a package was made from, and gives the checksum of each of its files. */
final class BuildRecord {
    static final String FILE = "build.json";
    private static final int FORMAT_VERSION = 1;

    private BuildRecord() {}

    static void write(Path folder, Recipe recipe) throws IOException {
        String commit = git(recipe.project(), "rev-parse", "HEAD");
        String changes = commit == null ? null : git(recipe.project(), "status", "--porcelain", ".");
        try (JsonGenerator json = new JsonFactory().createGenerator(Files.newBufferedWriter(folder.resolve(FILE)))) {
            json.useDefaultPrettyPrinter().writeStartObject();
            json.writeNumberField("version", FORMAT_VERSION);
            json.writeStringField("game", recipe.name());
            json.writeStringField("gameVersion", recipe.version());
            json.writeStringField("commit", commit);
            json.writeBooleanField("uncommittedChanges", changes == null || !changes.isEmpty());
            json.writeStringField(
                    "engine",
                    recipe.jars().stream()
                            .filter(jar -> Coordinates.artifact(jar).equals("basalt-runtime"))
                            .map(jar -> jar.getFileName().toString().replaceAll("^basalt-runtime-|\\.jar$", ""))
                            .findFirst()
                            .orElse(null));
            json.writeStringField("java", Runtime.version().toString());
            json.writeStringField("platform", System.getProperty("os.name") + " " + System.getProperty("os.arch"));
            json.writeEndObject();
            json.writeRaw('\n');
        }
        var sums = new StringBuilder();
        for (Map.Entry<String, Path> file : Folders.files(folder).entrySet()) {
            sums.append(sha256(file.getValue()))
                    .append("  ")
                    .append(file.getKey())
                    .append('\n');
        }
        Files.writeString(folder.resolve("SHA256SUMS"), sums);
    }

    /** Returns null with no git, or outside a repository. */
    private static @Nullable String git(Path project, String... arguments) {
        try {
            List<String> command =
                    Stream.concat(Stream.of("git"), Stream.of(arguments)).toList();
            Jvm.Outcome git = Jvm.run(new ProcessBuilder(command).directory(project.toFile()));
            return git.status() == 0 ? git.output().strip() : null;
        } catch (IOException e) {
            return null;
        }
    }

    private static String sha256(Path file) throws IOException {
        try (var in = new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
