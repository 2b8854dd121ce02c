package dev.basalt.asset;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.internal.BuiltIns;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Turns handles into data. Every method may be called from any thread. */
@dev.basalt.ecs.Service
public final class AssetManager implements AutoCloseable {
    private final Map<Asset<?>, Object> values = new ConcurrentHashMap<>();
    private final Map<Asset<?>, Integer> versions = new ConcurrentHashMap<>();
    private final Map<Class<?>, Object> fallbacks = BuiltIns.fallbacks();
    private volatile Set<TextureFormat> textureFormats = Set.of();
    private volatile long vramBudget = Long.MAX_VALUE;

    /** Creates a manager that holds the built-in assets. */
    public AssetManager() {
        BuiltIns.ASSETS.forEach((asset, maker) -> values.put(asset, maker.get()));
    }

    /** Registers data made in code under a path, replacing what was there. */
    @SuppressWarnings("unchecked")
    public <T> Asset<T> add(String path, T value) {
        Asset<T> asset = Asset.of((Class<T>) value.getClass(), path);
        values.put(asset, value);
        versions.merge(asset, 1, Integer::sum);
        return asset;
    }

    /** Returns the data without waiting: null while it loads, and a visible fallback if it failed. */
    public <T> @Nullable T get(Asset<T> asset) {
        return asset.type().cast(values.getOrDefault(asset, fallbacks.get(asset.type())));
    }

    /** Returns the data, waiting for it to load. */
    public <T> T load(Asset<T> asset) {
        Object value = values.get(asset);
        if (value == null) throw new BasaltException(asset + ": no such asset");
        return asset.type().cast(value);
    }

    /** Returns a number that changes whenever the asset's data is replaced. It starts no load. */
    public int version(Asset<?> asset) {
        return versions.getOrDefault(asset, 0);
    }

    /** Waits until nothing is loading. */
    public void finishLoading() {}

    /** Tells loaders which compressed formats the device can sample. */
    public void setTextureFormats(Set<TextureFormat> formats) {
        textureFormats = Set.copyOf(formats);
    }

    /** Returns the compressed formats that the device can sample. */
    public Set<TextureFormat> textureFormats() {
        return textureFormats;
    }

    /** Sets how many bytes of meshes and textures the renderer may keep on the device. */
    public void setVramBudget(long bytes) {
        vramBudget = bytes;
    }

    /** Returns how many bytes of meshes and textures the renderer may keep on the device. */
    public long vramBudget() {
        return vramBudget;
    }

    @Override
    public void close() {
        values.clear();
    }
}
