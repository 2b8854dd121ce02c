package dev.basalt.reload.internal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Shows the compiler the game's unchanged classes, and takes what it and the processor write, all in memory. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    final Map<String, byte[]> written = new HashMap<>();
    final Blob index;

    private final Map<String, List<JavaFileObject>> byPackage = new HashMap<>();

    MemoryFiles(JavaFileManager libraries, Map<String, byte[]> unchanged, byte[] schemas) {
        super(libraries);
        index = new Blob(Classes.INDEX, JavaFileObject.Kind.OTHER, schemas);
        unchanged.forEach((name, bytes) -> byPackage
                .computeIfAbsent(name.substring(0, Math.max(0, name.lastIndexOf('.'))), unused -> new ArrayList<>())
                .add(new Blob(name, JavaFileObject.Kind.CLASS, bytes)));
    }

    /** A file's text as it was when it was read, whatever has been saved since. */
    static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    final class Blob extends SimpleJavaFileObject {
        final String binaryName;
        byte[] content;

        Blob(String binaryName, Kind kind, byte[] content) {
            super(URI.create("memory:/" + binaryName.replace('.', '/') + kind.extension), kind);
            this.binaryName = binaryName;
            this.content = content;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(content);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return new String(content, StandardCharsets.UTF_8);
        }

        @Override
        public Writer openWriter() {
            return new OutputStreamWriter(openOutputStream(), StandardCharsets.UTF_8);
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    content = toByteArray();
                    if (kind == Kind.CLASS) written.put(binaryName, content);
                }
            };
        }
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean deep)
            throws IOException {
        if (location != StandardLocation.CLASS_PATH) return super.list(location, name, kinds, deep);
        if (!kinds.contains(JavaFileObject.Kind.CLASS)) return List.of();
        List<JavaFileObject> found = new ArrayList<>(byPackage.getOrDefault(name, List.of()));
        super.list(location, name, Set.of(JavaFileObject.Kind.CLASS), deep).forEach(found::add);
        return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Blob blob ? blob.binaryName : super.inferBinaryName(location, file);
    }

    @Override
    public boolean isSameFile(FileObject a, FileObject b) {
        return a.toUri().equals(b.toUri());
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, @Nullable FileObject sibling) {
        return new Blob(name, kind, new byte[0]);
    }

    @Override
    public FileObject getFileForOutput(Location location, String folder, String name, @Nullable FileObject sibling) {
        return name.equals(Classes.INDEX) ? index : new Blob(name, JavaFileObject.Kind.OTHER, new byte[0]);
    }

    /** The libraries' jars stay open from one compilation to the next. */
    @Override
    public void close() {}
}
