package dev.basalt.scene.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.Plugin;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.internal.AssetPlugin;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.scene.Prefab;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.Scenes;
import dev.basalt.spi.Reload;
import dev.basalt.spi.Reloadable;
import dev.basalt.transform.internal.TransformPlugin;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives the world its {@link Scenes}, and makes {@link Prefab}s into entities. */
public final class ScenePlugin implements Plugin, Reloadable {
    private @Nullable SceneService service;
    private @Nullable SetupEdits edits;

    static final class SceneCommands {
        @Each
        void take(SceneChange change, Scenes scenes) {
            if (change.kind() != null && change.scene() != null) ((SceneService) scenes).request(change);
        }
    }

    @Override
    public List<Class<? extends Plugin>> dependencies() {
        return List.of(AssetPlugin.class, TransformPlugin.class);
    }

    @Override
    public void start(App app) {
        World world = app.world();
        AssetManager assets = world.resource(AssetManager.class);
        service = new SceneService(app);
        world.setResource(service);
        edits = new SetupEdits(app);
        world.setResource(edits);
        app.add(Stage.INPUT, new SceneCommands());
        world.beforeInsert(Prefab.class, (entity, prefab) -> {
            SceneFile file = Blueprint.of(assets.require(prefab.data())).scope.file;
            Blueprint.whyNoPrefab(file).ifPresent(problem -> {
                throw new BasaltException(assets.location(prefab.data()) + ": " + problem);
            });
        });
        world.onAdd(Prefab.class, entity -> {
            Asset<SceneData> data = world.get(entity, Prefab.class).data();
            new Spawning(world, Blueprint.of(assets.require(data)), data.path()).instance(entity);
        });
    }

    @Override
    public void forget(Reload reload) {
        Objects.requireNonNull(service).forget(reload);
        Objects.requireNonNull(edits).forget();
    }

    @Override
    public void beforeFrame(App app) {
        Objects.requireNonNull(service).beforeFrame();
    }

    @Override
    public void beforeTick(App app) {
        Objects.requireNonNull(service).beforeTick();
    }

    @Override
    public void afterTick(App app) {
        Objects.requireNonNull(edits).original = null;
        Objects.requireNonNull(service).afterTick();
    }

    @Override
    public void afterFrame(App app) {
        Objects.requireNonNull(service).afterFrame();
    }
}
