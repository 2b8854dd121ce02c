package dev.basalt.reload.internal;

import dev.basalt.app.BasaltException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One version of a game, compiled. It is in memory, so a build that runs meanwhile cannot disturb it.
 *
 * @param bytes the class files, by binary name
 * @param index the processor's list of schemas
 * @param scripts the top-level classes of the scripts, in the order of their names
 */
record Classes(Map<String, byte[]> bytes, byte[] index, List<String> scripts) {
    static final String INDEX = "META-INF/basalt/schemas";

    static Classes read(List<Path> outputs) {
        Map<String, byte[]> bytes = new HashMap<>();
        ByteArrayOutputStream index = new ByteArrayOutputStream();
        for (Path output : outputs) {
            try (FileSystem jar = Files.isDirectory(output) ? null : FileSystems.newFileSystem(output)) {
                read(jar == null ? output : jar.getPath("/"), bytes, index);
            } catch (IOException e) {
                throw new BasaltException("Cannot read the game's classes in " + output + ": " + e, e);
            }
        }
        return new Classes(bytes, index.toByteArray(), List.of());
    }

    private static void read(Path root, Map<String, byte[]> bytes, OutputStream index) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.toList()) {
                String name = root.relativize(file)
                        .toString()
                        .replace(root.getFileSystem().getSeparator(), ".");
                if (!name.endsWith(".class") || name.startsWith("META-INF") || name.equals("module-info.class")) {
                    continue;
                }
                bytes.putIfAbsent(name.substring(0, name.length() - ".class".length()), Files.readAllBytes(file));
            }
        }
        if (Files.exists(root.resolve(INDEX))) Files.copy(root.resolve(INDEX), index);
    }
}
