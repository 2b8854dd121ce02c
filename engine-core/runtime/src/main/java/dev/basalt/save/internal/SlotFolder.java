package dev.basalt.save.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.app.internal.UserFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The files of the slots. No name leads out of their folder. */
record SlotFolder(Path path) {
    private static final String EXTENSION = ".save";
    private static final int MAX_CHARACTERS = 60;

    Path file(String slot) {
        String name = Normalizer.normalize(slot, Normalizer.Form.NFC);
        if (name.isEmpty()
                || name.length() > MAX_CHARACTERS
                || !UserFolders.fileName(name).equals(name)) {
            throw new BasaltException("\"" + slot + "\" cannot name a save. Use 1 to " + MAX_CHARACTERS
                    + " characters, none of / \\ : * ? \" < > |, no dot or space at either end, and no name of a"
                    + " device, such as CON.");
        }
        try {
            return path.resolve(name + EXTENSION);
        } catch (InvalidPathException e) {
            throw new BasaltException(
                    "\"" + slot + "\" cannot name a file on this system; check that the locale is UTF-8.", e);
        }
    }

    /** A slot of which only the previous save is left is still listed. */
    List<String> names() {
        if (!Files.isDirectory(path)) return List.of();
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(Files::isRegularFile)
                    .sorted(Comparator.comparingLong(
                                    (Path file) -> -file.toFile().lastModified())
                            .thenComparing(file -> file))
                    .map(file -> file.getFileName().toString().replaceFirst("\\.previous$", ""))
                    .filter(name -> name.endsWith(EXTENSION))
                    .map(name -> Normalizer.normalize(
                            name.substring(0, name.length() - EXTENSION.length()), Normalizer.Form.NFC))
                    .distinct()
                    .toList();
        } catch (IOException e) {
            throw new BasaltException("Cannot read " + path + ": " + SafeFile.explain(e) + ".", e);
        }
    }

    boolean delete(String slot) {
        Path file = file(slot);
        try {
            // The newest goes last, so that a failure cannot turn the slot back in time.
            Files.deleteIfExists(SaveFile.damaged(file));
            boolean hadPrevious = Files.deleteIfExists(SaveFile.previous(file));
            return Files.deleteIfExists(file) || hadPrevious;
        } catch (IOException e) {
            throw new BasaltException("Cannot delete " + file + ": " + SafeFile.explain(e) + ".", e);
        }
    }
}
