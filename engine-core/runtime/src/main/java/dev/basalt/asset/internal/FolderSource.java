package dev.basalt.asset.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetSource;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files under a folder. Names pass through URIs, which carry UTF-8 to and from the file system even where the JVM's
 * own file name encoding is ASCII, as it is in a bare container.
 */
public final class FolderSource implements AssetSource {
    private final Path root;

    public FolderSource(Path root) {
        try {
            this.root = root.toRealPath();
        } catch (IOException e) {
            throw new BasaltException(root + ": no such asset folder", e);
        }
        if (!Files.isDirectory(this.root)) throw new BasaltException(root + ": is not a folder");
    }

    @Override
    public Optional<File> find(String path) throws IOException {
        Path file = root;
        for (String name : path.split("/", -1)) {
            file = Files.isDirectory(file) ? child(file, name) : null;
            if (file == null) return Optional.empty();
        }
        Path real = file.toRealPath();
        if (!real.startsWith(root)) {
            throw new BasaltException("a symbolic link leads out of the asset root; copy the file into " + root);
        }
        var attributes = Files.readAttributes(real, BasicFileAttributes.class);
        // Reading a pipe or a device could block for ever.
        if (!attributes.isRegularFile()) throw new BasaltException("is not a regular file");
        long modified = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        return Optional.of(new File(file.toString(), attributes.size(), modified, () -> Files.newInputStream(real)));
    }

    @Override
    public List<String> list() throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.toUri().relativize(file.toUri()).getPath())
                    .toList();
        }
    }

    String placeOf(String path) {
        String separator = root.getFileSystem().getSeparator();
        return root + (root.getNameCount() == 0 ? "" : separator) + path.replace("/", separator);
    }

    /** Finds a name as it is, or else as Windows and macOS would: in any case, with accents composed or not. */
    private static @Nullable Path child(Path folder, String name) throws IOException {
        String escaped = HexFormat.of().withPrefix("%").formatHex(name.getBytes(StandardCharsets.UTF_8));
        Path exact = Path.of(URI.create(folder.toUri() + escaped));
        if (Files.exists(exact)) return exact;
        String wanted = AssetPaths.folded(name);
        Path match = null;
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                boolean same = AssetPaths.folded(name(child)).equals(wanted) && Files.exists(child);
                if (same && (match == null || child.compareTo(match) < 0)) match = child;
            }
        }
        return match;
    }

    private static String name(Path file) {
        String plain = file.getFileName().toString();
        if (plain.chars().allMatch(c -> c < 0x80 && c != '?')) return plain;
        String path = file.toUri().getPath().replaceFirst("/$", "");
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
