package dev.basalt.render.vulkan.internal.device;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Files that save time and may vanish or rot at any moment. Each ends in a checksum, because drivers crash on damaged
 * input; a file that fails it is as good as absent, and a folder that cannot be written only costs speed.
 */
public final class DiskCache {
    private static final Logger LOG = LoggerFactory.getLogger(DiskCache.class);

    private final Path folder;

    public DiskCache(Path folder) {
        this.folder = folder;
    }

    /** Also looks in the read-only folder that a packaged game brings. */
    Optional<byte[]> read(String name) {
        String shipped = System.getProperty("basalt.shaders");
        return read(folder, name).or(() -> shipped == null ? Optional.empty() : read(Path.of(shipped), name));
    }

    private static Optional<byte[]> read(Path folder, String name) {
        try {
            byte[] file = Files.readAllBytes(folder.resolve(name));
            int length = file.length - Integer.BYTES;
            if (length > 0 && ByteBuffer.wrap(file).getInt(length) == checksum(file, length)) {
                return Optional.of(Arrays.copyOf(file, length));
            }
            LOG.debug("Ignoring the damaged cache file {}", folder.resolve(name));
        } catch (IOException e) {
            LOG.debug("No cached {}: {}", name, e.toString());
        }
        return Optional.empty();
    }

    /** Replaces a file in one step, since two games may share the folder. */
    void write(String name, byte[] contents) {
        byte[] file = ByteBuffer.allocate(contents.length + Integer.BYTES)
                .put(contents)
                .putInt(checksum(contents, contents.length))
                .array();
        try {
            Path partial = Files.createTempFile(Files.createDirectories(folder), name, ".part");
            try {
                Files.move(Files.write(partial, file), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            LOG.debug("Could not cache {} in {}: {}", name, folder, e.toString());
        }
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
