package dev.basalt.asset.internal;

import dev.basalt.asset.AssetSource;
import java.util.Optional;

/** The {@code assets} folder of a module's jar. */
record ModuleSource(ZipSource jar) implements AssetSource {
    @Override
    public Optional<AssetSource.File> find(String path) {
        return jar.find("assets/" + path);
    }

    @Override
    public void close() {
        jar.close();
    }
}
