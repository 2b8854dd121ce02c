package dev.basalt.save.internal;

import dev.basalt.app.App;
import dev.basalt.app.Plugin;
import dev.basalt.asset.TextureData;
import dev.basalt.save.Saves;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import java.util.Optional;
import java.util.function.IntFunction;

/** Gives the world its {@link Saves}. It starts before the plugins whose work after a tick a save must include. */
public final class SavePlugin implements Plugin, Reloadable {
    private final Archive archive;
    private final SaveService service;

    public SavePlugin(Archive archive, IntFunction<Optional<TextureData>> thumbnails) {
        this.archive = archive;
        service = new SaveService(archive, thumbnails);
    }

    @Override
    public void start(App app) {
        app.world().setResource(service);
    }

    @Override
    public void afterSetup(App app) {
        archive.noteFirstResources();
        service.serve();
    }

    @Override
    public void beforeTick(App app) {
        service.tickBegins();
    }

    @Override
    public void afterTick(App app) {
        service.tickEnds();
        service.serve();
    }

    @Override
    public void afterFrame(App app) {
        service.serve();
    }

    @Override
    public void forget(Reload reload) {
        service.forget(reload);
        archive.firstResources.clear();
        archive.catalog.use(archive.app.classLoader());
    }

    @Override
    public void stop(App app) {
        service.abandonRequests();
        service.close();
    }
}
