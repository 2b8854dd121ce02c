package dev.basalt.asset.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager.Progress;
import dev.basalt.asset.AssetManager.State;
import dev.basalt.asset.Material;
import dev.basalt.asset.MaterialShader;
import dev.basalt.asset.internal.FileLoad.Embedded;
import dev.basalt.asset.internal.FileLoad.Sized;
import dev.basalt.asset.internal.Loads.Load;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Holds an entry for each asset and a record for each file. A file loads as a whole and fills the entries of all its
 * parts; entries are evicted one by one, and asking for an evicted one loads its file again. Loaders run outside this
 * object's lock, and the paths that a frame takes for a loaded asset do not take it.
 */
public final class AssetCache {
    private static final Logger LOG = LoggerFactory.getLogger(AssetCache.class);

    private static final class FileRecord {
        final List<Entry> entries = new ArrayList<>();
        Map<String, String> stamps = Map.of();
        List<String> warnings = List.of();
        Class<?> type = Object.class;
        boolean failed;
        boolean everLoaded;
    }

    private record Derivation(Asset<Material> parent, UnaryOperator<Material> recipe) {}

    private final Map<Asset<?>, Derivation> derivations = new HashMap<>();
    /** By parent: every asset that has been an instance of it. */
    private final Map<Asset<?>, Set<Asset<?>>> instances = new HashMap<>();

    private final Library library;
    private final Loads loads = new Loads();
    private final Map<Asset<?>, Entry> entries = new ConcurrentHashMap<>();
    private final Map<String, FileRecord> files = new HashMap<>();
    private final Residents residents = new Residents(entries.values());
    private volatile boolean watching;
    private boolean polling;
    private int firstVersion;

    public AssetCache(Library library) {
        this.library = library;
    }

    public synchronized void add(Asset<?> asset, Object value) {
        Entry entry = entry(asset);
        if (!entry.madeInCode) entry.version = Math.max(entry.version, firstVersion);
        entry.madeInCode = true;
        entry.maker = null;
        entry.embedded = null;
        derivations.remove(asset);
        fill(entry, Sized.of(value));
        entry.nextVersion();
        residents.trim();
    }

    /** Adds a material that is made from a loaded one, now and whenever that changes. */
    public synchronized void derive(Asset<Material> asset, Asset<Material> parent, UnaryOperator<Material> recipe) {
        for (Asset<?> above = parent; above != null; ) {
            if (above.equals(asset)) throw new BasaltException(asset + ": would be an instance of itself");
            Derivation next = derivations.get(above);
            above = next == null ? null : next.parent;
        }
        add(asset, recipe.apply((Material) Objects.requireNonNull(entry(parent).value)));
        derivations.put(asset, new Derivation(parent, recipe));
        instances.computeIfAbsent(parent, unused -> new LinkedHashSet<>()).add(asset);
    }

    private void deriveAgain(Asset<?> parent, Material value) {
        for (Asset<?> instance : instances.getOrDefault(parent, Set.of())) {
            Derivation derivation = derivations.get(instance);
            if (derivation == null || !derivation.parent.equals(parent)) continue;
            try {
                fill(entry(instance), Sized.of(derivation.recipe.apply(value)));
                entry(instance).nextVersion();
            } catch (RuntimeException e) {
                LOG.warn("{}: its overrides failed on the new {}, so it stays as it was", instance, parent, e);
            }
        }
    }

    public synchronized void remove(Asset<?> asset) {
        Entry entry = entries.get(asset);
        if (entry == null || !entry.madeInCode || entry.maker != null) return;
        residents.resize(entry, 0);
        entries.remove(asset);
        // A later asset of this path must not pass for the one that the renderer may still hold.
        firstVersion = Math.max(firstVersion, entry.version);
        FileRecord file = file(asset.file());
        file.entries.remove(entry);
        if (file.entries.isEmpty()) files.remove(asset.file());
    }

    /** Drops every file that gave a value of an old class. Material instances keep their values, but not their code. */
    synchronized void forget(Predicate<Class<?>> isOld) {
        derivations.clear();
        instances.clear();
        Predicate<Entry> stale = entry -> {
            Object value = entry.value;
            return isOld.test(entry.asset.type()) || (value != null && isOld.test(value.getClass()));
        };
        for (Iterator<FileRecord> all = files.values().iterator(); all.hasNext(); ) {
            FileRecord file = all.next();
            if (!isOld.test(file.type) && file.entries.stream().noneMatch(stale)) continue;
            all.remove();
            for (Entry entry : file.entries) {
                residents.resize(entry, 0);
                entries.remove(entry.asset);
                firstVersion = Math.max(firstVersion, entry.version);
            }
        }
        forgetFailures();
    }

    public synchronized void addLazily(Asset<?> asset, Supplier<Object> maker) {
        Entry entry = entry(asset);
        entry.madeInCode = true;
        entry.maker = maker;
    }

    /** Returns the value, or null while it loads, or the error. */
    public @Nullable Object poll(Asset<?> asset) {
        Entry entry = entries.get(asset);
        Object value = entry == null ? null : entry.value;
        if (entry != null && asset.type().isInstance(value) && !entry.awaited()) {
            residents.touch(entry);
            return value;
        }
        Object result = request(asset, true);
        return result instanceof Load ? null : result;
    }

    /** Returns the value or the error. */
    public Object await(Asset<?> asset, boolean pin) {
        while (true) {
            Object result;
            synchronized (this) {
                if (pin) entry(asset).pinned = true;
                result = request(asset, false);
            }
            if (!(result instanceof Load task)) return result;
            task.await();
        }
    }

    public <T> T load(Asset<T> asset, boolean pin) {
        Object result = await(asset, pin);
        if (result instanceof BasaltException error) throw new BasaltException(message(error), error.getCause());
        return asset.type().cast(result);
    }

    private static String message(BasaltException error) {
        return String.valueOf(error.getMessage());
    }

    /** Returns the value, the error, or the load that will bring one of them. */
    private synchronized Object request(Asset<?> asset, boolean forFrame) {
        Entry entry = entry(asset);
        if (entry.value == null && entry.maker != null) fill(entry, Sized.of(entry.maker.get()));
        Object value = entry.value;
        if (value != null) {
            residents.touch(entry);
            if (entry.endWait()) residents.trim();
            if (asset.type().isInstance(value)) return value;
            return report(
                    entry,
                    new BasaltException(asset + ": holds " + value.getClass().getSimpleName() + ", not "
                            + asset.type().getSimpleName()));
        }
        if (entry.error != null) return entry.error;
        entry.beginWait();
        return start(entry, asset, forFrame);
    }

    /** Logs an error the first time that it is met. */
    private static BasaltException report(Entry entry, BasaltException error) {
        if (!message(error).equals(entry.reported)) LOG.warn("{}", message(error));
        entry.reported = message(error);
        return error;
    }

    /** Logs why an asset is drawn as a fallback. Those who get an exception say so themselves. */
    public synchronized void reportFailure(Asset<?> asset) {
        Entry entry = entry(asset);
        if (entry.error != null) report(entry, entry.error);
    }

    private Load start(Entry entry, Asset<?> asset, boolean inBackground) {
        if (entry.embedded != null) return loads.start(asset.path(), () -> decodeEmbedded(entry), inBackground);
        FileRecord file = file(asset.file());
        if (asset.path().equals(asset.file())) file.type = asset.type();
        return startFile(asset.file(), file, inBackground);
    }

    private Load startFile(String path, FileRecord file, boolean inBackground) {
        if (!polling) loads.repeat(this::pollFiles);
        polling = true;
        Class<?> type = file.type;
        return loads.start(path, () -> loadFile(path, type), inBackground);
    }

    public synchronized void prefetch(Asset<?> asset) {
        prefetch(asset, new HashSet<>());
    }

    private void prefetch(Asset<?> asset, Set<Asset<?>> visited) {
        if (!visited.add(asset)) return;
        Entry entry = entry(asset);
        if (entry.value != null) {
            for (Asset<?> dependency : entry.dependencies) prefetch(dependency, visited);
        } else if (entry.error == null && entry.maker == null) {
            entry.prefetching = true;
            start(entry, asset, true);
        }
    }

    private void loadFile(String path, Class<?> type) {
        var load = new FileLoad(library, path);
        BasaltException failure = new BasaltException(path + ": its loader ended abnormally");
        try {
            load.run(type);
            failure = null;
        } catch (BasaltException e) {
            failure = e;
        } finally {
            install(path, load, failure);
        }
    }

    private synchronized void install(String path, FileLoad load, @Nullable BasaltException failure) {
        FileRecord file = file(path);
        boolean changed = !file.stamps.isEmpty() && (file.failed || !file.stamps.equals(load.stamps));
        file.stamps = load.stamps;
        file.failed = failure != null;
        if (failure == null) {
            load.warnings.stream().filter(w -> !file.warnings.contains(w)).forEach(w -> LOG.warn("{}", w));
            file.warnings = List.copyOf(load.warnings);
            load.values.forEach((asset, sized) -> installValue(entry(asset), sized, changed));
            load.embedded.forEach((asset, embedded) -> installEmbedded(entry(asset), embedded, changed));
            Entry root = entry(Asset.of(Object.class, path));
            if (!root.madeInCode && !load.dependencies.isEmpty()) root.dependencies = List.copyOf(load.dependencies);
            if (changed && file.everLoaded) LOG.info("Reloaded {}", library.placeOf(path));
            file.everLoaded = true;
        }
        var visited = new HashSet<Asset<?>>();
        List<Entry> prefetched = new ArrayList<>();
        for (Entry entry : file.entries) {
            if (entry.madeInCode) continue;
            if (failure != null) {
                entry.error = failure;
            } else if (entry.value == null && entry.embedded == null) {
                entry.error = new BasaltException(entry.asset + ": the file has no such part");
            }
            if (entry.prefetching) prefetched.add(entry);
            entry.prefetching = false;
        }
        if (failure != null && (file.everLoaded || !prefetched.isEmpty())) {
            String kept = file.everLoaded ? "; keeping what was loaded before" : "";
            report(file.entries.get(0), new BasaltException(message(failure) + kept));
        }
        // Dependencies start before this load ends, so that progress never shows a false finish.
        for (Entry entry : prefetched) prefetch(entry.asset, visited);
        loads.end(path);
        residents.trim();
    }

    private void installValue(Entry entry, Sized sized, boolean changed) {
        if (entry.madeInCode) return;
        boolean replaces = changed || entry.error != null;
        if (replaces || entry.value == null) fill(entry, sized);
        if (replaces) entry.nextVersion();
    }

    private void installEmbedded(Entry entry, Embedded embedded, boolean changed) {
        if (entry.madeInCode || (entry.value != null && !changed)) return;
        entry.embedded = embedded;
        if (entry.value == null) {
            if (changed || entry.error != null) entry.nextVersion();
            residents.resize(entry, embedded.content().remaining());
        }
        entry.error = null;
        if (entry.value != null || entry.awaited()) {
            start(entry, entry.asset, true);
        }
    }

    private void decodeEmbedded(Entry entry) {
        while (true) {
            Embedded embedded;
            synchronized (this) {
                embedded = entry.embedded;
                if (embedded == null) {
                    loads.end(entry.asset.path());
                    residents.trim();
                    return;
                }
            }
            try {
                Sized sized = new FileLoad(library, entry.asset.path()).decode(embedded);
                finishEmbedded(entry, embedded, sized, null);
            } catch (BasaltException e) {
                finishEmbedded(entry, embedded, null, e);
            }
        }
    }

    private synchronized void finishEmbedded(
            Entry entry, Embedded decoded, @Nullable Sized sized, @Nullable BasaltException error) {
        // A reload may have brought newer bytes meanwhile, which the caller then decodes.
        if (entry.embedded != decoded) return;
        entry.embedded = null;
        entry.prefetching = false;
        boolean replaces = entry.value != null;
        if (sized != null) {
            fill(entry, sized);
            if (replaces) entry.nextVersion();
        } else if (error != null) {
            entry.error = replaces ? report(entry, error) : error;
            if (!replaces) residents.resize(entry, 0);
        }
    }

    private void fill(Entry entry, Sized sized) {
        entry.value = sized.value();
        entry.error = null;
        entry.reported = "";
        entry.dependencies = sized.value() instanceof Material material ? neededBy(material) : List.of();
        residents.resize(entry, sized.bytes());
        if (sized.value() instanceof Material material) deriveAgain(entry.asset, material);
    }

    private static List<Asset<?>> neededBy(Material material) {
        Set<Asset<?>> needed = new LinkedHashSet<>();
        MaterialShader shader = material.shader();
        material.textures().values().forEach(texture -> needed.add(texture.image()));
        shader.textures()
                .values()
                .forEach(texture -> needed.add(texture.binding().image()));
        if (shader.surfaceCode() != null) needed.add(shader.surfaceCode());
        if (shader.vertexCode() != null) needed.add(shader.vertexCode());
        return List.copyOf(needed);
    }

    private Entry entry(Asset<?> asset) {
        Entry entry = entries.get(asset);
        if (entry == null) {
            entry = new Entry(asset);
            entries.put(asset, entry);
            file(asset.file()).entries.add(entry);
        }
        return entry;
    }

    private FileRecord file(String path) {
        return files.computeIfAbsent(path, key -> new FileRecord());
    }

    private void pollFiles() {
        reloadChanged(watching);
        synchronized (this) {
            residents.trim();
        }
    }

    /** Starts a load of each changed file: of all, or only of those with an asset that has never loaded. */
    public void reloadChanged(boolean all) {
        var candidates = new HashMap<String, Map<String, String>>();
        synchronized (this) {
            files.forEach((path, file) -> {
                if (all || file.entries.stream().anyMatch(Entry::failed)) candidates.put(path, file.stamps);
            });
        }
        candidates.forEach((path, stamps) -> {
            if (stamps.entrySet().stream().allMatch(e -> library.matches(e.getKey(), e.getValue()))) return;
            synchronized (this) {
                FileRecord file = file(path);
                if (file.stamps == stamps) {
                    startFile(path, file, true);
                }
            }
        });
    }

    public synchronized void forgetFailures() {
        for (Entry entry : entries.values()) {
            if (!entry.failed()) continue;
            entry.error = null;
            entry.nextVersion();
        }
    }

    public void finishLoading() {
        for (Load task = loads.any(); task != null; task = loads.any()) task.await();
    }

    public synchronized void release(Asset<?> asset) {
        entry(asset).pinned = false;
        residents.trim();
    }

    public synchronized State state(Asset<?> asset) {
        Entry entry = entries.get(asset);
        if (entry != null && (entry.value != null || entry.maker != null)) return State.READY;
        if (loads.has(asset.file()) || loads.has(asset.path())) return State.LOADING;
        return entry != null && entry.failed() ? State.FAILED : State.UNLOADED;
    }

    public synchronized Optional<String> error(Asset<?> asset) {
        return Optional.ofNullable(entries.get(asset)).map(entry -> entry.error).map(AssetCache::message);
    }

    public synchronized List<String> warnings(Asset<?> asset) {
        FileRecord file = files.get(asset.file());
        return file == null ? List.of() : file.warnings;
    }

    public synchronized List<Asset<?>> dependencies(Asset<?> asset) {
        Entry entry = entries.get(asset);
        return entry == null ? List.of() : entry.dependencies;
    }

    /** Returns a handle of the true type to each asset that has data. */
    public synchronized List<Asset<?>> loaded() {
        List<Asset<?>> found = new ArrayList<>();
        for (Entry entry : entries.values()) {
            Object value = entry.value;
            if (value != null && entry.asset.type() == Object.class) {
                found.add(Asset.of(value.getClass(), entry.asset.path()));
            } else if (value != null || entry.maker != null || entry.embedded != null) {
                found.add(entry.asset);
            }
        }
        return found;
    }

    public synchronized List<Asset<?>> dependents(Asset<?> asset) {
        return entries.values().stream()
                .filter(entry -> entry.dependencies.contains(asset))
                .<Asset<?>>map(entry -> entry.asset)
                .sorted(Comparator.comparing(Asset::path))
                .toList();
    }

    public int version(Asset<?> asset) {
        Entry entry = entries.get(asset);
        return entry == null ? 0 : entry.version;
    }

    public Progress progress() {
        return loads.progress();
    }

    public void setWatching(boolean watching) {
        this.watching = watching;
    }

    public synchronized void setBudget(long bytes) {
        residents.setBudget(bytes);
    }

    public synchronized long bytesUsed() {
        return residents.bytes();
    }

    public void close() {
        loads.close();
    }
}
