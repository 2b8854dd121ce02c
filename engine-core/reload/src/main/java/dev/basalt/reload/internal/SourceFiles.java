package dev.basalt.reload.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lists Java files. Polling them works on every file system, and with every way that an editor has of saving. */
final class SourceFiles {
    /** An editor's locks and backups, and a module's descriptor, do not match. */
    private static final Pattern NAME = Pattern.compile("(\\p{javaJavaIdentifierPart}+|package-info)\\.java");

    record Stamp(FileTime modified, long size) {}

    private SourceFiles() {}

    static SortedMap<Path, Stamp> scan(List<Path> roots) {
        SortedMap<Path, Stamp> found = new TreeMap<>();
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean hidden = !roots.contains(folder)
                        && String.valueOf(folder.getFileName()).startsWith(".");
                return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()
                        && NAME.matcher(file.getFileName().toString()).matches()) {
                    found.put(file, new Stamp(attributes.lastModifiedTime(), attributes.size()));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException goneOrInALoop) {
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException gone) {
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            for (Path root : roots) {
                Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }

    /** Returns the text of those that can still be read. */
    static Map<Path, String> read(Collection<Path> files) {
        Map<Path, String> texts = new TreeMap<>();
        for (Path file : files) {
            try {
                String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                texts.put(file, text.startsWith("\uFEFF") ? text.substring(1) : text);
            } catch (IOException replacedJustNow) {
                // The next scan sees the change.
            }
        }
        return texts;
    }
}
