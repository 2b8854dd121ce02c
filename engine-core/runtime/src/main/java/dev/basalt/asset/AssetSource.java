package dev.basalt.asset;

import dev.basalt.asset.internal.ClassPathSource;
import dev.basalt.asset.internal.FolderSource;
import dev.basalt.asset.internal.ZipSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A tree of files that assets are read from. Several threads use a source at once. */
public interface AssetSource extends AutoCloseable {
    /**
     * A file that a source holds.
     *
     * @param location where it is, as a message should say it
     * @param modified any number that changes when the content does
     */
    record File(String location, long size, long modified, Opener opener) {}

    /** Opens a file's content. */
    @FunctionalInterface
    interface Opener {
        /** Returns a new stream, which the caller closes. */
        InputStream open() throws IOException;
    }

    /** Returns the files under a folder. A symbolic link may not lead out of it. */
    static AssetSource folder(Path root) {
        return new FolderSource(root);
    }

    /** Returns the resources under a folder of the class path, such as {@code assets}. */
    static AssetSource classPath(ClassLoader loader, String folder) {
        return new ClassPathSource(loader, folder);
    }

    /** Returns the entries of a zip file, which stays open until the source is closed. */
    static AssetSource zip(Path file) {
        return new ZipSource(file);
    }

    /** Looks up a canonical path: relative, with forward slashes and no dot segments. */
    Optional<File> find(String path) throws IOException;

    /** Returns the paths of the files, in any order, for tools that browse. A source need not tell. */
    default List<String> list() throws IOException {
        return List.of();
    }

    /** Releases what the source holds open. The manager that it is mounted in calls this. */
    @Override
    default void close() {}
}
