package dev.basalt.build.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Whole folders. */
final class Folders {
    private Folders() {}

    /** Returns every file by its path from the folder, with forward slashes. */
    static SortedMap<String, Path> files(Path folder) throws IOException {
        var found = new TreeMap<String, Path>();
        if (!Files.isDirectory(folder)) return found;
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            files.filter(Files::isRegularFile)
                    .forEach(file ->
                            found.put(folder.relativize(file).toString().replace(File.separatorChar, '/'), file));
        }
        return found;
    }

    static void delete(Path folder) throws IOException {
        if (!Files.exists(folder)) return;
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                // Windows does not delete a read-only file, and a runtime has some.
                if (Jvm.WINDOWS) file.toFile().setWritable(true);
                Files.delete(file);
            }
        }
    }
}
