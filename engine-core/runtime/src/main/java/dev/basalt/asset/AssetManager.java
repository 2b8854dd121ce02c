package dev.basalt.asset;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.internal.AssetCache;
import dev.basalt.asset.internal.AssetPaths;
import dev.basalt.asset.internal.AssetUnloading;
import dev.basalt.asset.internal.BuiltIns;
import dev.basalt.asset.internal.Library;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Service;
import dev.basalt.spi.Reloadable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns {@link Asset} handles into data, loading each canonical path once. Every method may be called from any thread.
 *
 * <p>A tick must give the same result however fast the disk is, so it uses {@link #require} and {@link #prefetch}.
 * {@link #get}, {@link #state} and {@link #progress} depend on timing and belong in frames.
 */
@Read
@Service
public final class AssetManager implements AutoCloseable {
    /** Where an asset stands. One whose reload failed is still {@code READY}, with its old data. */
    public enum State {
        UNLOADED,
        LOADING,
        READY,
        FAILED
    }

    /** The files that have been finished, failures included, of those asked for since the manager was last idle. */
    public record Progress(int finished, int total) {
        /** Returns whether nothing is loading. */
        public boolean done() {
            return finished == total;
        }

        /** Returns a number from 0 to 1. It can fall back when a file turns out to need others. */
        public float fraction() {
            return done() ? 1 : (float) finished / total;
        }
    }

    private final Library library = new Library();
    private final AssetCache cache = new AssetCache(library);
    private final Map<Class<?>, Object> fallbacks = new ConcurrentHashMap<>();
    private volatile long vramBudget = Long.MAX_VALUE;
    private volatile boolean blocking;

    /** Creates a manager with the built-in assets and the loaders on the class path, and with no source. */
    public AssetManager() {
        for (AssetLoader<?> loader : ServiceLoader.load(AssetLoader.class)) library.add(loader);
        BuiltIns.ASSETS.forEach(cache::addLazily);
    }

    /** Returns what {@code AssetPlugin} calls when a game's code is reloaded. */
    Reloadable reloadable() {
        return new AssetUnloading(library, cache);
    }

    /** Adds a source of files, which hides files of the same path in earlier sources. */
    public void mount(AssetSource source) {
        library.mount(source);
        cache.forgetFailures();
    }

    /** Returns whether a source has a file at a path. */
    public boolean exists(String path) {
        return library.exists(AssetPaths.canonical(path));
    }

    /**
     * Returns the assets that are in use or were made in code, and the files of known kinds in the sources that can be
     * listed, in the order of their paths. It reads folders, so it is for tools.
     */
    public List<Asset<?>> list() {
        Map<String, Asset<?>> found = new TreeMap<>();
        for (Asset<?> asset : library.files()) found.put(asset.path(), asset);
        for (Asset<?> asset : cache.loaded()) found.put(asset.path(), asset);
        return List.copyOf(found.values());
    }

    /** Adds a loader, which wins over earlier ones for the same files. */
    public void addLoader(AssetLoader<?> loader) {
        library.add(loader);
        cache.forgetFailures();
    }

    /** Returns the loaders, latest first. */
    public List<AssetLoader<?>> loaders() {
        return library.loaders();
    }

    /**
     * Returns the loader for a file, chosen by its content or else its extension.
     *
     * @throws BasaltException if the file is missing or of no known kind
     */
    public AssetLoader<?> loaderFor(String path) {
        return library.loaderFor(path);
    }

    /** Registers data made in code under a path, replacing what was there. It stays until it is removed. */
    @SuppressWarnings("unchecked") // A T's class is a Class of T, or of a subtype.
    public <T> Asset<T> add(String path, T value) {
        Asset<T> asset = Asset.of((Class<T>) value.getClass(), path);
        cache.add(asset, value);
        return asset;
    }

    /**
     * Registers an instance of a material: its parent with some values overridden. It follows the parent when that is
     * reloaded or replaced, and can be a parent itself. The parent is loaded now, and {@linkplain #require required}.
     *
     * <pre>{@code
     * Asset<Material> wet = assets.addInstance("wet stone", stone, m -> m.roughness(0.1f));
     * }</pre>
     */
    public Asset<Material> addInstance(String path, Asset<Material> parent, Consumer<Material.Builder> overrides) {
        Asset<Material> instance = Asset.of(Material.class, path);
        require(parent);
        cache.derive(instance, parent, material -> {
            Material.Builder builder = material.toBuilder();
            overrides.accept(builder);
            return builder.build();
        });
        return instance;
    }

    /** Forgets data that was {@linkplain #add added}. It does nothing to any other asset. */
    public void remove(Asset<?> asset) {
        cache.remove(asset);
    }

    /**
     * Returns the data without waiting, and starts its load if need be. The result is null while it loads. If it
     * failed, the result is the type's fallback (null if it has none) until its file changes and it is tried again.
     */
    public <T> @Nullable T get(Asset<T> asset) {
        Object value = blocking ? cache.await(asset, false) : cache.poll(asset);
        if (value == null || asset.type().isInstance(value)) return asset.type().cast(value);
        cache.reportFailure(asset);
        return asset.type().cast(fallbacks.computeIfAbsent(asset.type(), BuiltIns::fallback));
    }

    /**
     * Returns the data, waiting for it to load. The assets that it depends on load when they are asked for.
     *
     * @throws BasaltException naming the file and the cause, if it cannot be loaded
     */
    public <T> T load(Asset<T> asset) {
        return cache.load(asset, false);
    }

    /** Like {@link #load}, and keeps the asset from eviction until {@link #release}. For what the simulation reads. */
    public <T> T require(Asset<T> asset) {
        return cache.load(asset, true);
    }

    /** Lets an asset that was {@linkplain #require required} be evicted again. */
    public void release(Asset<?> asset) {
        cache.release(asset);
    }

    /** Starts loading assets and all that they depend on in the background. */
    public void prefetch(Asset<?>... assets) {
        for (Asset<?> asset : assets) cache.prefetch(asset);
    }

    /** Returns how far background loading has come. */
    public Progress progress() {
        return cache.progress();
    }

    /** Waits until nothing is loading. */
    public void finishLoading() {
        cache.finishLoading();
    }

    /** Returns where an asset stands. It starts no load. */
    public State state(Asset<?> asset) {
        return cache.state(asset);
    }

    /** Returns why the asset's last load or reload failed, if it did. */
    public Optional<String> error(Asset<?> asset) {
        return cache.error(asset);
    }

    /** Returns where the asset's file is, as messages say it, or its path if no source has it. */
    public String location(Asset<?> asset) {
        return library.location(asset.file());
    }

    /** Returns the warnings from the last load of the asset's file. */
    public List<String> warnings(Asset<?> asset) {
        return cache.warnings(asset);
    }

    /** Returns the assets that a loaded one needs: a model's meshes, materials and images, or a material's images. */
    public List<Asset<?>> dependencies(Asset<?> asset) {
        return cache.dependencies(asset);
    }

    /** Returns the loaded assets that need this one, ordered by path. */
    public List<Asset<?>> dependents(Asset<?> asset) {
        return cache.dependents(asset);
    }

    /** Returns a number that changes whenever the asset's data is replaced, but not on eviction. It starts no load. */
    public int version(Asset<?> asset) {
        return cache.version(asset);
    }

    /** Sets whether changed files are reloaded, which is checked twice a second. Failed ones are always watched. */
    public AssetManager watching(boolean watching) {
        cache.setWatching(watching);
        return this;
    }

    /** Reloads every asset whose files have changed, and waits. Where that fails the old data stays. */
    public void reloadChanged() {
        cache.reloadChanged(true);
        cache.finishLoading();
    }

    /** Sets whether {@link #get} waits for loads. Offscreen runs do, so that their pictures can be repeated. */
    public AssetManager blocking(boolean blocking) {
        this.blocking = blocking;
        return this;
    }

    /**
     * Sets what {@link #get} returns for a failed asset of a type. Meshes, textures and materials have a magenta one.
     */
    public <T> AssetManager fallback(Class<T> type, T fallback) {
        fallbacks.put(type, fallback);
        return this;
    }

    /** Sets the memory that loaded data may take before the least recently used is evicted; half the heap at first. */
    public AssetManager ramBudget(long bytes) {
        cache.setBudget(bytes);
        return this;
    }

    /** Returns the memory that loaded data takes, in bytes. */
    public long ramUsed() {
        return cache.bytesUsed();
    }

    /** Sets how many bytes of meshes and textures the renderer may keep on the device. */
    public AssetManager vramBudget(long bytes) {
        if (bytes < 0) throw new IllegalArgumentException("a budget cannot be negative: " + bytes);
        vramBudget = bytes;
        return this;
    }

    /** Returns how many bytes of meshes and textures the renderer may keep on the device. */
    public long vramBudget() {
        return vramBudget;
    }

    /** Sets the limits for later loads. */
    public AssetManager limits(AssetLimits limits) {
        library.setLimits(limits);
        return this;
    }

    /** Returns the limits that files must keep to. */
    public AssetLimits limits() {
        return library.limits();
    }

    /** Tells loaders which compressed formats the device can sample. The renderer calls this. */
    public AssetManager textureFormats(Set<TextureFormat> formats) {
        library.setTextureFormats(formats);
        return this;
    }

    /** Returns the compressed formats that the device can sample. */
    public Set<TextureFormat> textureFormats() {
        return library.textureFormats();
    }

    /** Stops background work and closes the sources. */
    @Override
    public void close() {
        cache.close();
        library.close();
    }
}
