package dev.basalt.save.internal;

import dev.basalt.app.BasaltException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a file so that a crash, a kill or a full disk at any moment leaves either the old file or the new one. The
 * content goes to a temporary file beside it, which is synced and then renamed.
 */
public final class SafeFile implements AutoCloseable {
    private static final String TEMPORARY = ".part";

    private final Path file;
    private final Path temporary;
    private final FileChannel channel;

    /** Opens the temporary file. Tests put a failing disk in its place. */
    public interface Disk {
        Disk REAL = path -> FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);

        FileChannel create(Path temporary) throws IOException;
    }

    public SafeFile(Path target, Disk disk) throws IOException {
        // A link, as to a synced folder, stays a link.
        file = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is not an ordinary file");
        }
        if (!Files.isDirectory(folder())) Files.createDirectories(folder());
        removeLeftovers();
        temporary = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + "-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong() >>> 32) + TEMPORARY);
        channel = disk.create(temporary);
    }

    /** Replaces a file with text in UTF-8, or throws an error that names the file and the cause. */
    public static void writeText(Path file, String text) {
        try (SafeFile out = new SafeFile(file, Disk.REAL)) {
            out.write(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)));
            out.commit(null);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    public void write(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) channel.write(bytes);
    }

    /** Makes the new content the file's. If a backup is named, the old content goes there. */
    public void commit(@Nullable Path backup) throws IOException {
        channel.force(true);
        channel.close();
        if (backup != null && Files.exists(file)) keep(backup);
        Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel entries = FileChannel.open(folder(), StandardOpenOption.READ)) {
            entries.force(true);
        } catch (IOException e) {
            // Windows cannot sync a folder, and its file system journals the rename.
        }
    }

    /** Gives the old file a second name, so that there is no moment at which the first names nothing. */
    private void keep(Path backup) throws IOException {
        Path second = backup.resolveSibling(temporary.getFileName().toString().replace(TEMPORARY, "b" + TEMPORARY));
        try {
            try {
                Files.createLink(second, file);
            } catch (IOException | UnsupportedOperationException noHardLinks) {
                Files.copy(file, second, StandardCopyOption.REPLACE_EXISTING);
            }
            Files.move(second, backup, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(second);
        }
    }

    /** Deletes the temporary files of processes that were killed while they wrote this file. */
    private void removeLeftovers() throws IOException {
        Pattern leftover = Pattern.compile(
                Pattern.quote(file.getFileName().toString()) + "\\.(\\d{1,18})-[0-9a-f]+" + Pattern.quote(TEMPORARY));
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(folder(), "*" + TEMPORARY)) {
            for (Path sibling : siblings) {
                Matcher name = leftover.matcher(sibling.getFileName().toString());
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(sibling);
                }
            }
        }
    }

    private Path folder() {
        return Objects.requireNonNull(file.getParent());
    }

    /** Drops the new content, unless it was committed. */
    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    public static BasaltException failure(Path file, IOException cause) {
        return new BasaltException(
                "Cannot write " + file + ": " + explain(cause) + "."
                        + (Files.isRegularFile(file) ? " The old file is unchanged." : ""),
                cause);
    }

    /** Says why a file could not be read or written, without the path that the JDK's messages repeat. */
    public static String explain(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission is denied, so the file or its folder may be read-only";
        }
        if (cause instanceof NoSuchFileException) return "there is no such file";
        if (cause instanceof FileAlreadyExistsException e) return e.getFile() + " is in the way, and is not a folder";
        String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
        if (reason == null) return cause.toString();
        return reason.matches("(?i).*(no space|not enough space|quota).*")
                ? "the disk is full; free some space"
                : reason;
    }
}
