package dev.basalt.scene.internal;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.internal.UserFolders;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.Material;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.save.internal.tree.BadValue;
import dev.basalt.save.internal.tree.SchemaCatalog;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeReader;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.scene.internal.shared.MaterialValues;
import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.objects.Object2LongMap;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Applies a game's edits file to the world that its set-up built. The file is a scene, whose entities are added, with
 * changes to the entities, resources and materials that were there.
 */
public final class SetupEdits implements Documents.Opener {
    static final String EXTENSION = "edits";
    /** Where the texts that are read from memory seem to lie. */
    private static final String SCRATCH_FOLDER = "@editor/";

    private static final Logger LOG = LoggerFactory.getLogger(SetupEdits.class);

    final Asset<SceneData> file;
    /** The changes that could not be made, which the next save writes again. */
    final Map<String, Tree> keptChanges = new TreeMap<>();

    final Map<String, Tree> keptMaterials = new TreeMap<>();
    /** Each edited material as it was before. */
    final Map<Asset<Material>, Material> originalMaterials = new HashMap<>();

    @Nullable
    Blueprint applied;
    /** The world before the file was applied, until the editor takes it or the game runs. */
    @Nullable
    Snapshot original;

    private final World world;
    private final AssetManager assets;
    private final App app;
    private final Map<String, byte[]> scratch = new ConcurrentHashMap<>();
    private @Nullable Consumer<Documents> editor;
    private int textsRead;
    private boolean setUp;

    SetupEdits(App app) {
        this.app = app;
        world = app.world();
        assets = world.resource(AssetManager.class);
        String name = UserFolders.fileName(app.info().name()).toLowerCase(Locale.ROOT);
        file = Asset.scene(EXTENSION + "/" + name.replaceAll("[ #%]+", "-") + "." + EXTENSION);
    }

    /** Applies the game's file, if it has one. */
    public void applySaved() {
        if (assets.exists(file.path())) apply(Blueprint.of(assets.load(file)));
        setUp = true;
        if (editor != null) editor.accept(new OpenDocuments(world, this));
    }

    @Override
    public void open(Consumer<Documents> opened) {
        editor = opened;
        if (setUp) opened.accept(new OpenDocuments(world, this));
    }

    /** Takes back what would outlast the world, ahead of another set-up. */
    void forget() {
        originalMaterials.forEach((asset, material) -> {
            if (assets.state(asset) == AssetManager.State.READY) assets.add(asset.path(), material);
        });
        originalMaterials.clear();
        original = null;
        applied = null;
        setUp = false;
    }

    /** Reads the text of a scene or an edits file that is in no file. */
    Blueprint read(String text, boolean isEdits) {
        String path = SCRATCH_FOLDER + textsRead++ + "." + (isEdits ? EXTENSION : "scene");
        scratch.put(path, text.getBytes(StandardCharsets.UTF_8));
        // Only an editor needs this source, and a reload of code takes it away.
        if (!assets.exists(path)) {
            assets.mount(name -> Optional.ofNullable(scratch.get(name))
                    .map(bytes -> new AssetSource.File(name, bytes.length, 0, () -> new ByteArrayInputStream(bytes))));
        }
        try {
            return Blueprint.of(assets.load(Asset.scene(path)));
        } finally {
            // Only what was added in code can be forgotten.
            assets.remove(assets.add(path, ""));
            scratch.remove(path);
        }
    }

    void apply(Blueprint edits) {
        original = world.snapshot();
        applied = edits;
        keptChanges.clear();
        keptMaterials.clear();
        new Application(edits, EntityKeys.of(world, EntityKeys.entitiesIn(original))).run();
    }

    private final class Application {
        private final SceneFile text;
        private final Object2LongMap<String> byKey = new Object2LongOpenHashMap<>();
        private final SchemaCatalog catalog = new SchemaCatalog(Schema.all(app.classLoader()));
        private final Spawning spawning;
        private final TreeReader reader = new TreeReader();
        private boolean spawned;

        Application(Blueprint edits, Long2ObjectMap<String> keys) {
            text = edits.scope.file;
            keys.forEach((entity, key) -> byKey.put(key, entity));
            spawning = new Spawning(world, edits, assets.location(file)).outside(this::referredTo);
            reader.entities(Plan.references(edits.scope, this::entityOf));
        }

        /** The added entities may need a changed one as it will be, and the reverse, so what fails is tried again. */
        void run() {
            List<String> later = new ArrayList<>();
            text.changes.forEach((key, change) -> {
                if (!byKey.containsKey(key)) {
                    keep(key, change, "set-up no longer makes this entity");
                } else if (change.isNull() || change(key, change) != null) {
                    later.add(key);
                }
            });
            spawning.scene(file, Long2LongMaps.EMPTY_MAP);
            spawned = true;
            for (String key : later) {
                Tree change = Objects.requireNonNull(text.changes.get(key));
                String problem = change.isNull() ? null : change(key, change);
                if (problem != null) keep(key, change, problem);
            }
            for (String key : later) {
                if (Objects.requireNonNull(text.changes.get(key)).isNull()) world.despawn(byKey.getLong(key));
            }
            text.materials.forEach(this::changeMaterial);
        }

        /** Returns why a change could not be made, or null. */
        private @Nullable String change(String key, Tree change) {
            long entity = byKey.getLong(key);
            List<Object> values = new ArrayList<>();
            List<Class<?>> removed = new ArrayList<>();
            try {
                change.fields().forEach((name, tree) -> {
                    ComponentSchema<?> schema = catalog.component(name);
                    if (schema == null) throw new BadValue(tree, "this game has no component \"" + name + "\"");
                    if (tree.isNull()) {
                        removed.add(schema.type());
                    } else {
                        Object present = world.has(entity, schema.type()) ? world.get(entity, schema.type()) : null;
                        values.add(reader.read(schema, text.versionOf(name), tree, present));
                    }
                });
                // What another requires can go only after that one.
                removed.sort(Comparator.comparingInt(type -> -depth(type)));
                for (Class<?> type : removed) world.remove(entity, type);
                if (!values.isEmpty()) world.insert(entity, values.toArray());
                return null;
            } catch (BasaltException | IllegalArgumentException | NoSuchElementException e) {
                return String.valueOf(e.getMessage());
            }
        }

        private int depth(Class<?> type) {
            return ComponentSchema.of(type).requires().stream()
                    .mapToInt(needed -> depth(needed) + 1)
                    .max()
                    .orElse(0);
        }

        private void changeMaterial(String path, Tree change) {
            try {
                Asset<Material> asset = Asset.of(Material.class, path);
                Material before = originalMaterials.computeIfAbsent(asset, assets::load);
                Object values = reader.read(path, change, MaterialValues.class, MaterialValues.of(before));
                assets.add(path, ((MaterialValues) values).over(before));
            } catch (BasaltException | IllegalArgumentException e) {
                keptMaterials.put(path, change);
                warn(path, change, String.valueOf(e.getMessage()));
            }
        }

        private long entityOf(Plan plan) {
            if (plan.index >= 0 && !spawned) throw new BasaltException("it refers to an entity that is yet to come");
            return spawning.entityOf(plan);
        }

        private long referredTo(String key) {
            if (!byKey.containsKey(key)) {
                LOG.warn(
                        "{}: set-up no longer makes \"{}\", so a reference to it is empty", assets.location(file), key);
            }
            return byKey.getOrDefault(key, Entities.NONE);
        }

        private void keep(String key, Tree change, String problem) {
            keptChanges.put(key, change);
            warn(key, change, problem);
        }

        private void warn(String key, Tree change, String problem) {
            LOG.warn(
                    "{}: {}: the change to \"{}\" is left out: {}",
                    assets.location(file),
                    change.place(),
                    key,
                    problem);
        }
    }
}
