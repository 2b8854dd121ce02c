package dev.basalt.scene.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.LoadContext;
import dev.basalt.save.internal.tree.SchemaCatalog;
import dev.basalt.scene.SceneData;
import java.util.Map;
import java.util.Set;

/** Loads {@code .scene} files, on any thread and with no world. */
public final class SceneLoader implements AssetLoader<SceneData> {
    private final SchemaCatalog catalog = new SchemaCatalog();

    @Override
    public Class<SceneData> type() {
        return SceneData.class;
    }

    @Override
    public Set<String> extensions() {
        return Set.of("scene", SetupEdits.EXTENSION);
    }

    @Override
    public String kind() {
        return "scene";
    }

    @Override
    public long maxFileBytes() {
        return SceneFile.MAX_BYTES;
    }

    @Override
    public SceneData load(LoadContext context) {
        return new Assembly(context, catalog).build();
    }

    @Override
    public Map<String, Object> facts(Asset<SceneData> asset, AssetManager assets) {
        return Map.of("entities", assets.load(asset).entityCount());
    }
}
