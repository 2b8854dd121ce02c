package dev.basalt.asset.internal;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import java.nio.file.Path;

/** Gives the world an {@link AssetManager} that reads the class path's {@code assets} folder. */
public final class AssetPlugin implements Plugin {
    /** Names a folder that hides the class path's files and is watched, so that an artist sees each save at once. */
    private static final String WORKING_FOLDER = "basalt.assets";

    @Override
    public void start(App app) {
        var assets = new AssetManager();
        assets.mount(AssetSource.classPath(Thread.currentThread().getContextClassLoader(), "assets"));
        String folder = System.getProperty(WORKING_FOLDER);
        if (folder != null) {
            assets.mount(AssetSource.folder(Path.of(folder)));
            assets.setWatching(true);
        }
        assets.setBlocking(app.options().mode() != LaunchOptions.Mode.WINDOW);
        app.world().setResource(assets);
    }

    @Override
    public void stop(App app) {
        app.world().resource(AssetManager.class).close();
    }
}
