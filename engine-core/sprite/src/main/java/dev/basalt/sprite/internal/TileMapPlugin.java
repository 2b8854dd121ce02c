package dev.basalt.sprite.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.tilemap.MapPartView;
import dev.basalt.tilemap.MapSpawners;
import dev.basalt.tilemap.TileMap;
import dev.basalt.tilemap.TileMapData;
import dev.basalt.tilemap.TileMapView;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps each {@link TileMap}'s entities in step with the component, and with its file when that is reloaded. */
public final class TileMapPlugin implements Plugin {
    private static final Logger LOG = LoggerFactory.getLogger(TileMapPlugin.class);

    private record InUse(Asset<TileMapData> asset, int version) {}

    private final List<InUse> inUse = new ArrayList<>();

    @Override
    public List<Class<? extends Plugin>> dependencies() {
        return List.of(SpritePlugin.class);
    }

    @Override
    public void start(App app) {
        World world = app.world();
        AssetManager assets = world.resource(AssetManager.class);
        boolean drawn = app.options().mode() != LaunchOptions.Mode.HEADLESS;
        Query<MapPartView> parts = world.query(MapPartView.class).includeDisabled();
        world.setResource(new MapSpawners());
        world.beforeInsert(TileMap.class, (entity, map) -> assets.require(map.data()));
        world.onAdd(TileMap.class, entity -> {
            TileMap map = world.get(entity, TileMap.class);
            if (inUse.stream().noneMatch(known -> known.asset.equals(map.data()))) {
                inUse.add(new InUse(map.data(), assets.version(map.data())));
            }
            if (drawn) assets.prefetch(map.data());
            try {
                new MapExpansion(world, entity, map, assets.require(map.data())).spawn();
            } catch (BasaltException e) {
                throw new BasaltException(assets.location(map.data()) + ": " + e.getMessage(), e);
            }
        });
        world.onRemove(TileMap.class, entity -> {
            for (long part : parts.entities()) {
                if (parts.contains(part) && parts.get(part).map() == entity) world.despawn(part);
            }
        });
        if (drawn) app.add(Stage.CULLING, new DrawTileMaps());
    }

    @Override
    public void beforeTick(App app) {
        followReloads(app.world());
    }

    @Override
    public void beforeFrame(App app) {
        followReloads(app.world());
    }

    private void followReloads(World world) {
        AssetManager assets = world.resource(AssetManager.class);
        for (int i = 0; i < inUse.size(); i++) {
            Asset<TileMapData> asset = inUse.get(i).asset;
            int version = assets.version(asset);
            if (version == inUse.get(i).version) continue;
            inUse.set(i, new InUse(asset, version));
            for (long entity : world.query(TileMapView.class).includeDisabled().entities()) {
                try {
                    if (world.has(entity, TileMap.class)
                            && world.get(entity, TileMap.class).data().equals(asset)) {
                        world.insert(entity, world.get(entity, TileMap.class));
                    }
                } catch (BasaltException e) {
                    LOG.warn("{}; the map is incomplete until that is mended", e.getMessage());
                }
            }
        }
    }
}
