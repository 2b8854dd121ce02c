package dev.basalt.asset.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.TextureFormat;
import dev.basalt.scene.internal.SceneLoader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where files come from and what decodes them: the sources and loaders, latest first, and the loaders' settings. */
public final class Library {
    /** The stamp of a file that was looked for and not read, so that its content does not matter. */
    static final String PRESENT = "present";

    static final String REFUSED = "refused";

    /** Reading a stream into a large array in one call would make the JDK keep a native buffer of that size. */
    private static final int READ_CHUNK = 1 << 20;

    /** A smaller file is read whole even for a loader that streams, which spares it the disk while it plays. */
    private static final int STREAMED_BYTES = 1 << 20;

    private static final int HEAD_BYTES = 4096;

    private final List<AssetSource> sources = new CopyOnWriteArrayList<>();
    private final List<AssetLoader<?>> loaders = new CopyOnWriteArrayList<>();
    private volatile AssetLimits limits = AssetLimits.DEFAULT;
    private volatile Set<TextureFormat> textureFormats = Set.of();

    public void mount(AssetSource source) {
        sources.add(0, source);
    }

    public void add(AssetLoader<?> loader) {
        loaders.add(0, loader);
    }

    List<AssetSource> sources() {
        return List.copyOf(sources);
    }

    /** Closes all sources but some, and drops some loaders. */
    void forget(List<AssetSource> kept, Predicate<Object> isOld) {
        for (AssetSource source : sources()) {
            if (kept.contains(source) && !isOld.test(source)) continue;
            sources.remove(source);
            source.close();
        }
        loaders.removeIf(isOld);
    }

    public List<AssetLoader<?>> loaders() {
        return List.copyOf(loaders);
    }

    public AssetLimits limits() {
        return limits;
    }

    public void setLimits(AssetLimits limits) {
        this.limits = limits;
    }

    public Set<TextureFormat> textureFormats() {
        return textureFormats;
    }

    public void setTextureFormats(Set<TextureFormat> formats) {
        textureFormats = Set.copyOf(formats);
    }

    /** Looks for the name as written, then with its percent escapes decoded. */
    Optional<AssetSource.File> find(String path) throws IOException {
        Optional<AssetSource.File> file = findExactly(path);
        if (file.isPresent() || path.indexOf('%') < 0) return file;
        file = findExactly(path.replace("%23", "#"));
        if (file.isPresent()) return file;
        // Decoding can reveal dot segments, so the result is checked again.
        return findExactly(
                AssetPaths.resolve("", AssetPaths.percentDecoded(path)).replace("%23", "#"));
    }

    /** A file that is there and cannot be read counts, so that loading it tells why. */
    public boolean exists(String path) {
        return !matches(path, stamp(Optional.empty()));
    }

    /** Returns a handle to each file whose extension a loader knows. */
    public List<Asset<?>> files() {
        List<Asset<?>> files = new ArrayList<>();
        for (AssetSource source : sources) {
            try {
                for (String path : source.list()) {
                    loaders.stream()
                            .filter(loader -> loader.extensions().contains(AssetPaths.extension(path)))
                            .findFirst()
                            .ifPresent(loader -> files.add(Asset.of(loader.type(), path.replace("#", "%23"))));
                }
            } catch (IOException | UncheckedIOException e) {
                throw new BasaltException("Cannot list the assets: " + e.getMessage(), e);
            }
        }
        return files;
    }

    private Optional<AssetSource.File> findExactly(String path) throws IOException {
        for (AssetSource source : sources) {
            Optional<AssetSource.File> file = source.find(path);
            if (file.isPresent()) return file;
        }
        return Optional.empty();
    }

    public String location(String path) {
        try {
            return find(path).map(AssetSource.File::location).orElseGet(() -> placeOf(path));
        } catch (IOException | BasaltException e) {
            return placeOf(path);
        }
    }

    /** Says where a file would be. That is only clear when the latest source is a folder. */
    String placeOf(String path) {
        return !sources.isEmpty() && sources.get(0) instanceof FolderSource folder ? folder.placeOf(path) : path;
    }

    /** Returns whether a file is still as it was when it got a stamp. */
    boolean matches(String path, String stamp) {
        try {
            Optional<AssetSource.File> found = find(path);
            return stamp.equals(PRESENT) ? found.isPresent() : stamp.equals(stamp(found));
        } catch (IOException | RuntimeException e) {
            return stamp.equals(REFUSED);
        }
    }

    /** Returns a text that changes when the file is written, created, removed or hidden by another source. */
    static String stamp(Optional<AssetSource.File> found) {
        return found.map(file -> file.location() + ' ' + file.size() + ' ' + file.modified())
                .orElse("missing");
    }

    ByteBuffer read(AssetSource.File file) throws IOException {
        AssetLimits.check(file.size(), limits.fileBytes(), "bytes");
        byte[] content = new byte[(int) file.size()];
        try (InputStream in = file.opener().open()) {
            int filled = 0;
            while (filled < content.length) {
                int read = in.read(content, filled, Math.min(READ_CHUNK, content.length - filled));
                if (read < 0) break;
                filled += read;
            }
            if (filled < content.length || in.read() >= 0) throw new IOException("its size is not the one listed");
        }
        return ByteBuffer.wrap(content);
    }

    public AssetLoader<?> loaderFor(String path) {
        return new FileLoad(this, AssetPaths.canonical(path)).identify();
    }

    /** Returns the loader that will stream a large file, or null if the file must be read whole. */
    @Nullable
    AssetLoader<?> chooseStreaming(String path, AssetSource.File file, Class<?> wanted) {
        if (file.size() <= STREAMED_BYTES) return null;
        List<AssetLoader<?>> streaming = loaders.stream()
                .filter(loader -> loader.streams() && wanted.isAssignableFrom(loader.type()))
                .toList();
        if (streaming.isEmpty()) return null;
        try (InputStream in = file.opener().open()) {
            ByteBuffer head = ByteBuffer.wrap(in.readNBytes(HEAD_BYTES));
            if (streaming.stream().noneMatch(loader -> loader.recognizes(view(head)))) return null;
            AssetLoader<?> chosen = choose(path, head, wanted);
            return chosen.streams() ? chosen : null;
        } catch (IOException e) {
            // Reading it whole meets the same fault, and has it tried again later.
            return null;
        }
    }

    /** Chooses by content and then by extension, first among the loaders of the wanted type and then among all. */
    AssetLoader<?> choose(String path, ByteBuffer content, Class<?> wanted) {
        String extension = AssetPaths.extension(path);
        for (Class<?> type : List.of(wanted, Object.class)) {
            List<AssetLoader<?>> ofType = loaders.stream()
                    .filter(loader -> type.isAssignableFrom(loader.type()))
                    .toList();
            List<AssetLoader<?>> named = ofType.stream()
                    .filter(loader -> loader.extensions().contains(extension))
                    .toList();
            // Where the content bears the extension out, the latest loader for it wins, even one that goes by name
            // alone.
            if (named.stream().anyMatch(loader -> loader.recognizes(view(content)))) return named.get(0);
            for (AssetLoader<?> loader : ofType) {
                if (loader.recognizes(view(content))) return loader;
            }
            if (!named.isEmpty()) return named.get(0);
        }
        if (loaders.stream().allMatch(SceneLoader.class::isInstance)) {
            throw new BasaltException("there are no loaders but that of scenes; add basalt-formats to the game");
        }
        throw new BasaltException("is not a kind of file that can be loaded; the known kinds are "
                + loaders.stream().map(AssetLoader::kind).distinct().sorted().collect(Collectors.joining(", ")));
    }

    static ByteBuffer view(ByteBuffer content) {
        return content.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    public void close() {
        sources.forEach(AssetSource::close);
    }
}
