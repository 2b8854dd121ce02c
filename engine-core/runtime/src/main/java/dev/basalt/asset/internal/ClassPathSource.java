package dev.basalt.asset.internal;

import dev.basalt.asset.AssetSource;
import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/** A folder of the class path. Its copies in folders and jars are searched by the rules of those sources. */
public final class ClassPathSource implements AssetSource {
    private final ClassLoader loader;
    private final String prefix;
    private final ConcurrentMap<Path, ZipSource> jars = new ConcurrentHashMap<>();

    public ClassPathSource(ClassLoader loader, String folder) {
        this.loader = loader;
        this.prefix = AssetPaths.canonical(folder) + "/";
    }

    @Override
    public Optional<File> find(String path) throws IOException {
        List<URL> places = Collections.list(loader.getResources(prefix));
        // A jar need not have entries for its folders.
        URL exact = loader.getResource(prefix + path);
        if (exact != null && exact.getProtocol().equals("jar")) places.add(exact);
        for (URL place : places) {
            Optional<File> file = find(place, path);
            if (file.isPresent()) return file;
        }
        return Optional.empty();
    }

    @Override
    public List<String> list() throws IOException {
        List<String> paths = new ArrayList<>();
        for (URL place : Collections.list(loader.getResources(prefix))) {
            AssetSource source = open(place);
            if (source instanceof ZipSource jar) {
                jar.list().stream()
                        .filter(path -> path.startsWith(prefix))
                        .forEach(path -> paths.add(path.substring(prefix.length())));
            } else if (source != null) {
                paths.addAll(source.list());
            }
        }
        return paths;
    }

    private Optional<File> find(URL place, String path) throws IOException {
        AssetSource source = open(place);
        return source == null ? Optional.empty() : source.find(source instanceof ZipSource ? prefix + path : path);
    }

    /** Returns the folder itself, or the whole jar that it is in. */
    private @Nullable AssetSource open(URL place) throws IOException {
        try {
            if (place.getProtocol().equals("file")) return new FolderSource(Path.of(place.toURI()));
            if (!place.getProtocol().equals("jar")) return null;
            URL jar = ((JarURLConnection) place.openConnection()).getJarFileURL();
            if (!jar.getProtocol().equals("file")) return null;
            return jars.computeIfAbsent(Path.of(jar.toURI()), ZipSource::new);
        } catch (URISyntaxException e) {
            throw new IOException("the class path entry " + place + " is malformed", e);
        }
    }

    @Override
    public void close() {
        jars.values().forEach(ZipSource::close);
    }
}
