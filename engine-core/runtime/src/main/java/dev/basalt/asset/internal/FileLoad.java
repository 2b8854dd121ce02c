package dev.basalt.asset.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** One run of a loader over one file, and all that came of it. It touches no shared state, so it needs no lock. */
final class FileLoad {
    private static final int MAX_WARNINGS = 100;
    private static final int SMALL_VALUE_BYTES = 256;

    /** Data with the memory that it takes. */
    record Sized(Object value, long bytes) {
        static Sized of(Object value, long otherwise) {
            if (value instanceof MeshData mesh) return new Sized(mesh, mesh.byteSize());
            if (value instanceof TextureData texture) return new Sized(texture, texture.byteSize());
            return new Sized(value, otherwise);
        }

        static Sized of(Object value) {
            return of(value, SMALL_VALUE_BYTES);
        }
    }

    /** A file inside another, not yet decoded. */
    record Embedded(String location, Class<?> type, ByteBuffer content) {}

    final Map<String, String> stamps = new HashMap<>();
    final Map<Asset<?>, Sized> values = new LinkedHashMap<>();
    final Map<Asset<?>, Embedded> embedded = new LinkedHashMap<>();
    final Set<Asset<?>> dependencies = new LinkedHashSet<>();
    final Set<String> warnings = new LinkedHashSet<>();

    private final Library library;
    private final String path;
    private String location;
    private long reserved;

    FileLoad(Library library, String path) {
        this.library = library;
        this.path = path;
        this.location = library.placeOf(path);
    }

    AssetLoader<?> identify() {
        return naming(() -> {
            AssetSource.File file = findMainFile();
            AssetLoader<?> streaming = library.chooseStreaming(path, file, Object.class);
            return streaming != null ? streaming : library.choose(path, read(path, file), Object.class);
        });
    }

    /** Fills {@link #values} and the rest, or throws an error that names the file. */
    void run(Class<?> wanted) {
        naming(() -> {
            AssetSource.File file = findMainFile();
            AssetLoader<?> streaming = library.chooseStreaming(path, file, wanted);
            if (streaming != null) {
                Context unread = new Context(path, ByteBuffer.allocate(0), file.opener());
                return values.put(Asset.of(streaming.type(), path), decode(streaming, unread));
            }
            ByteBuffer content = read(path, file);
            AssetLoader<?> loader = library.choose(path, content, wanted);
            return values.put(Asset.of(loader.type(), path), decode(loader, new Context(path, content)));
        });
    }

    Sized decode(Embedded file) {
        location = file.location;
        return naming(() -> decode(library.choose("", file.content, file.type), new Context(path, file.content)));
    }

    private <T> Sized decode(AssetLoader<T> loader, Context context) throws IOException {
        T value = loader.load(context);
        long bytes = loader.byteSize(value);
        return Sized.of(value, bytes < 0 ? context.content.remaining() : bytes);
    }

    private AssetSource.File findMainFile() throws IOException {
        AssetSource.File file = find(path).orElseThrow(() -> new BasaltException("no such file" + rootAdvice()));
        location = file.location();
        return file;
    }

    private String rootAdvice() {
        String inside = path.replaceFirst("^assets/", "");
        return !inside.equals(path) && library.exists(inside)
                ? ". Paths begin inside the assets folder, so write " + inside
                : "";
    }

    private Optional<AssetSource.File> find(String file) throws IOException {
        stamps.put(file, Library.REFUSED);
        Optional<AssetSource.File> found = library.find(file);
        stamps.put(file, Library.stamp(found));
        return found;
    }

    private ByteBuffer read(String name, AssetSource.File file) throws IOException {
        try {
            for (AssetLoader<?> loader : library.loaders()) {
                if (loader.extensions().contains(AssetPaths.extension(name))) {
                    AssetLimits.check(file.size(), loader.maxFileBytes(), "bytes");
                }
            }
            return library.read(file);
        } catch (IOException e) {
            // No file has this stamp, so the read is tried again: another program may just have had it locked.
            stamps.put(name, "unreadable");
            throw e;
        }
    }

    private <R> R naming(Callable<R> work) {
        try {
            return work.call();
        } catch (Exception | OutOfMemoryError | StackOverflowError | LinkageError e) {
            throw new BasaltException(location + ": " + explain(e), e);
        }
    }

    private static String explain(Throwable e) {
        if (e instanceof BasaltException || e instanceof IllegalArgumentException) {
            return String.valueOf(e.getMessage());
        }
        if (e instanceof AccessDeniedException) return "cannot be read: permission denied";
        if (e instanceof IOException) return "cannot be read: " + e.getMessage();
        if (e instanceof OutOfMemoryError) return "does not fit in memory; give Java more with -Xmx";
        return "its loader failed: " + e;
    }

    private static AssetSource.Opener openerOf(ByteBuffer content) {
        return () -> new ByteArrayInputStream(
                content.array(), content.arrayOffset() + content.position(), content.remaining());
    }

    private final class Context implements LoadContext {
        private final String file;
        private final ByteBuffer content;
        private final AssetSource.Opener opener;

        Context(String file, ByteBuffer content) {
            this(file, content, openerOf(content));
        }

        Context(String file, ByteBuffer content, AssetSource.Opener opener) {
            this.file = file;
            this.content = content;
            this.opener = opener;
        }

        @Override
        public AssetSource.Opener opener() {
            return opener;
        }

        @Override
        public String path() {
            return file;
        }

        @Override
        public ByteBuffer bytes() {
            return Library.view(content);
        }

        @Override
        public String text() {
            ByteBuffer bytes = content.duplicate();
            int mark = bytes.remaining() < 2 ? 0 : bytes.getChar(0);
            if (mark == 0xfeff || mark == 0xfffe) {
                return StandardCharsets.UTF_16.decode(bytes).toString();
            }
            if (mark == 0xefbb && bytes.remaining() > 2 && bytes.get(2) == (byte) 0xbf) bytes.position(3);
            String text = new String(
                    bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining(), StandardCharsets.UTF_8);
            if (text.indexOf('\ufffd') < 0) return text;
            try {
                return StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(bytes.duplicate())
                        .toString();
            } catch (CharacterCodingException notUtf8) {
                return Charset.forName("windows-1252").decode(bytes).toString();
            }
        }

        @Override
        public String resolve(String reference) {
            return AssetPaths.resolve(file, reference);
        }

        @Override
        public String resolveUri(String uri) {
            String decoded = resolve(AssetPaths.percentDecoded(uri));
            return uri.indexOf('%') < 0 || exists(decoded) || !exists(resolve(uri)) ? decoded : resolve(uri);
        }

        @Override
        public boolean exists(String other) {
            return lookUp(AssetPaths.canonical(other), false) != null;
        }

        @Override
        public LoadContext open(String other) {
            ByteBuffer bytes = lookUp(AssetPaths.canonical(other), true);
            if (bytes == null) {
                throw new BasaltException("needs " + library.placeOf(other) + ", and there is no such file");
            }
            return new Context(other, bytes);
        }

        private @Nullable ByteBuffer lookUp(String other, boolean read) {
            try {
                String earlier = stamps.getOrDefault(other, Library.PRESENT);
                Optional<AssetSource.File> found = find(other);
                if (found.isEmpty()) return null;
                if (!read) {
                    stamps.put(other, earlier);
                    return ByteBuffer.allocate(0);
                }
                reserve(found.get().size());
                return read(other, found.get());
            } catch (IOException | BasaltException e) {
                throw new BasaltException("needs " + library.placeOf(other) + ": " + explain(e), e);
            }
        }

        @Override
        public <P> Asset<P> dependency(Class<P> type, String other) {
            Asset<P> asset = Asset.of(type, other);
            dependencies.add(asset);
            return asset;
        }

        @Override
        public <P> Asset<P> part(Class<P> type, String label, P value) {
            Asset<P> asset = dependency(type, AssetPaths.file(path) + '#' + label);
            values.put(asset, Sized.of(value));
            return asset;
        }

        @Override
        public <P> Asset<P> embedded(Class<P> type, String label, ByteBuffer bytes) {
            Asset<P> asset = dependency(type, AssetPaths.file(path) + '#' + label);
            reserve(bytes.remaining());
            // A copy, since a slice would keep the whole outer file in memory.
            ByteBuffer copy = ByteBuffer.allocate(bytes.remaining())
                    .put(bytes.duplicate())
                    .flip();
            embedded.put(asset, new Embedded(location + '#' + label, type, copy));
            return asset;
        }

        @Override
        public void warn(String message) {
            if (warnings.size() < MAX_WARNINGS) warnings.add(location + ": " + message);
        }

        @Override
        public AssetLimits limits() {
            return library.limits();
        }

        @Override
        public void reserve(long bytes) {
            AssetLimits.check(bytes, limits().decodedBytes(), "bytes of decoded data");
            reserved += bytes;
            AssetLimits.check(reserved, limits().decodedBytes(), "or more bytes of decoded data");
        }

        @Override
        public Set<TextureFormat> textureFormats() {
            return library.textureFormats();
        }
    }
}
