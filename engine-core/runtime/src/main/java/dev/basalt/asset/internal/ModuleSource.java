package dev.basalt.asset.internal;

import dev.basalt.asset.AssetSource;
import java.util.List;
import java.util.Optional;

/** The {@code assets} folder of a module's jar. */
record ModuleSource(ZipSource jar) implements AssetSource {
    private static final String FOLDER = "assets/";

    @Override
    public Optional<AssetSource.File> find(String path) {
        return jar.find(FOLDER + path);
    }

    @Override
    public List<String> list() {
        return jar.list().stream()
                .filter(path -> path.startsWith(FOLDER))
                .map(path -> path.substring(FOLDER.length()))
                .toList();
    }

    @Override
    public void close() {
        jar.close();
    }
}
