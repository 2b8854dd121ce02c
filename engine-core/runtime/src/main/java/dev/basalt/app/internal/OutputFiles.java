package dev.basalt.app.internal;

import dev.basalt.app.BasaltException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Checks the files that a run is asked to write. */
public final class OutputFiles {
    private OutputFiles() {}

    /** Creates the file's folder, and fails with a clear message if the file could not be written there. */
    public static void prepare(@Nullable Path file) {
        if (file == null) return;
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new BasaltException("Cannot write " + file + ": it is a folder. Name a file inside it.");
        }
        try {
            if (!Files.isDirectory(folder)) Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BasaltException(
                    "Cannot write " + file + ": the folder " + folder + " cannot be created. Choose another.", e);
        }
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new BasaltException("Cannot write " + file + ": permission is denied. Choose another place.");
        }
    }
}
