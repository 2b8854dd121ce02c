package dev.basalt.asset.internal;

import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetSource;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.SceneLoader;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import java.util.List;
import java.util.ServiceLoader;

/** Takes out of an asset manager what a game's old code gave it, and what holds that code's classes. */
public final class AssetUnloading implements Reloadable {
    private final Library library;
    private final AssetCache cache;
    private List<AssetSource> enginesSources = List.of();

    public AssetUnloading(Library library, AssetCache cache) {
        this.library = library;
        this.cache = cache;
    }

    @Override
    public void beforeSetup() {
        enginesSources = library.sources();
    }

    @Override
    public void forget(Reload reload) {
        cache.finishLoading();
        // Scenes, and their loader, hold schemas.
        library.forget(enginesSources, each -> reload.isOld(each) || each instanceof SceneLoader);
        cache.forget(type -> reload.isOld(type) || SceneData.class.isAssignableFrom(type));
        for (AssetLoader<?> loader : ServiceLoader.load(AssetLoader.class)) {
            if (library.loaders().stream().noneMatch(loader.getClass()::isInstance)) library.add(loader);
        }
    }
}
