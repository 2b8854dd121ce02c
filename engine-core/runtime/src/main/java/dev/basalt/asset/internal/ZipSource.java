package dev.basalt.asset.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetSource;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The entries of a zip file. Nothing is extracted, so an entry's name can never reach the file system. */
public final class ZipSource implements AssetSource {
    private final ZipFile zip;
    private final Map<String, ZipEntry> byFoldedName = new HashMap<>();

    public ZipSource(Path file) {
        try {
            zip = open(file);
        } catch (IOException e) {
            throw new BasaltException(file + ": cannot be opened as a zip file: " + e.getMessage(), e);
        }
        zip.stream()
                .filter(entry -> !entry.isDirectory())
                .forEach(entry -> byFoldedName.putIfAbsent(
                        AssetPaths.folded(entry.getName().replace('\\', '/')), entry));
    }

    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException notUtf8) {
            // Windows Explorer writes accented names in the old code page.
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    @Override
    public Optional<File> find(String path) {
        ZipEntry exact = zip.getEntry(path);
        return Optional.ofNullable(
                        exact != null && !exact.isDirectory() ? exact : byFoldedName.get(AssetPaths.folded(path)))
                .map(entry -> new File(
                        zip.getName() + "!/" + path, entry.getSize(), entry.getCrc(), () -> zip.getInputStream(entry)));
    }

    @Override
    public List<String> list() {
        return byFoldedName.values().stream()
                .map(entry -> entry.getName().replace('\\', '/'))
                .toList();
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
