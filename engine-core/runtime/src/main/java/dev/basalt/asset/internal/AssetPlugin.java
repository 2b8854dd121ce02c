package dev.basalt.asset.internal;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.ecs.internal.shared.Hidden;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import java.nio.file.Path;
import java.util.List;

/** Gives the world an {@link AssetManager} that reads the class path's {@code assets} folder. */
public final class AssetPlugin implements Plugin, Reloadable {
    /** Names a folder that hides the class path's files and is watched, so that an artist sees each save at once. */
    private static final String WORKING_FOLDER = "basalt.assets";

    private final ClassLoader classPath;
    private final List<Path> watched;
    private final List<Path> modules;
    private Reloadable unloading = new Reloadable() {};

    /**
     * Takes the places of assets, each of which hides those before it.
     *
     * @param watched a project's own folders
     * @param modules jars, in the order in which they load
     */
    public AssetPlugin(ClassLoader classPath, List<Path> watched, List<Path> modules) {
        this.classPath = classPath;
        this.watched = watched;
        this.modules = modules;
    }

    @Override
    public void beforeSetup() {
        unloading.beforeSetup();
    }

    @Override
    public void forget(Reload reload) {
        unloading.forget(reload);
    }

    @Override
    public void start(App app) {
        var assets = new AssetManager();
        assets.mount(AssetSource.classPath(classPath, "assets"));
        for (Path project : watched) assets.mount(AssetSource.folder(project));
        assets.watching(app.options().watch());
        unloading = Hidden.getter(AssetManager.class, "reloadable", Reloadable.class)
                .apply(assets);
        String folder = System.getProperty(WORKING_FOLDER);
        if (folder != null) {
            assets.mount(AssetSource.folder(Path.of(folder)));
            assets.watching(true);
        }
        for (Path jar : modules) assets.mount(new ModuleSource(new ZipSource(jar)));
        assets.blocking(app.options().mode() != LaunchOptions.Mode.WINDOW);
        app.world().setResource(assets);
    }

    @Override
    public void stop(App app) {
        app.world().resource(AssetManager.class).close();
    }
}
