package dev.basalt.model.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.ModelData;
import dev.basalt.asset.internal.AssetPlugin;
import dev.basalt.ecs.World;
import dev.basalt.model.Model;
import dev.basalt.model.ModelNode;
import dev.basalt.model.ModelView;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.internal.TransformPlugin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps each {@link Model}'s entities in step with the component, and with its file when that is reloaded. */
public final class ModelPlugin implements Plugin {
    private static final Logger LOG = LoggerFactory.getLogger(ModelPlugin.class);

    /** A model as it was when its entities were made. */
    private record InUse(Asset<ModelData> asset, int version, ModelData data) {}

    private final List<InUse> inUse = new ArrayList<>();
    private final Set<Asset<ModelData>> known = new HashSet<>();

    @Override
    public List<Class<? extends Plugin>> dependencies() {
        return List.of(AssetPlugin.class, TransformPlugin.class);
    }

    @Override
    public void start(App app) {
        World world = app.world();
        AssetManager assets = world.resource(AssetManager.class);
        boolean drawn = app.options().mode() != LaunchOptions.Mode.HEADLESS;
        world.beforeInsert(Model.class, (entity, model) -> Expansion.check(model, assets.require(model.data())));
        world.onAdd(Model.class, entity -> {
            Model model = world.get(entity, Model.class);
            int version = assets.version(model.data());
            ModelData data = assets.require(model.data());
            if (known.add(model.data())) {
                inUse.add(new InUse(model.data(), version, data));
                if (drawn) assets.prefetch(model.data());
            }
            new Expansion(world, entity, model, data).spawn();
        });
        world.onRemove(Model.class, entity -> {
            // Descendants and not just children, since a game may have put an entity of its own between two nodes.
            for (long part : world.resource(Hierarchy.class).descendants(entity)) {
                if (world.has(part, ModelNode.class)
                        && world.get(part, ModelNode.class).model() == entity) {
                    world.despawn(part);
                }
            }
        });
    }

    @Override
    public void beforeTick(App app) {
        followReloads(app);
    }

    @Override
    public void beforeFrame(App app) {
        followReloads(app);
    }

    /** Runs before ticks too, so that a model which a tick replaces takes effect at the same tick at any frame rate. */
    private void followReloads(App app) {
        AssetManager assets = app.world().resource(AssetManager.class);
        for (int i = 0; i < inUse.size(); i++) {
            InUse old = inUse.get(i);
            int version = assets.version(old.asset);
            if (version == old.version) continue;
            ModelData data = assets.require(old.asset);
            inUse.set(i, new InUse(old.asset, version, data));
            if (!sameEntities(old.data, data)) respawn(app.world(), old.asset);
        }
    }

    /** New vertices, materials and images reach the picture through their handles, and leave the entities alone. */
    private static boolean sameEntities(ModelData a, ModelData b) {
        return a.nodes().equals(b.nodes())
                && a.meshes().equals(b.meshes())
                && a.defaultScene() == b.defaultScene()
                && a.scenes().stream()
                        .map(ModelData.Scene::roots)
                        .toList()
                        .equals(b.scenes().stream().map(ModelData.Scene::roots).toList());
    }

    private static void respawn(World world, Asset<ModelData> asset) {
        for (long entity : world.query(ModelView.class).includeDisabled().entities()) {
            if (!world.has(entity, Model.class)) continue;
            Model model = world.get(entity, Model.class);
            try {
                if (model.data().equals(asset)) world.insert(entity, model);
            } catch (BasaltException e) {
                LOG.warn("{}; keeping its old entities", e.getMessage());
            }
        }
    }
}
