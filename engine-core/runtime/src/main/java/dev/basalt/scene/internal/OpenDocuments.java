package dev.basalt.scene.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Snapshot;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.save.internal.shared.Stored;
import dev.basalt.save.internal.tree.JavaTypes;
import dev.basalt.save.internal.tree.JsonPrinter;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.scene.InScene;
import dev.basalt.scene.InSceneView;
import dev.basalt.scene.Prefab;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.Scenes;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.scene.internal.shared.MaterialValues;
import dev.basalt.scene.internal.shared.PrefabPart;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Holds the world as set-up left it, and each file as it was read, since entities know their entries by keys that a
 * later version of the file may not have.
 */
final class OpenDocuments implements Documents {
    private final World world;
    private final AssetManager assets;
    private final SetupEdits edits;
    /** What a {@link PrefabPart} counts in. */
    private final List<Blueprint> sources = new ArrayList<>();

    private final Map<Asset<SceneData>, Integer> files = new LinkedHashMap<>();
    private final Map<String, Integer> wrappers = new HashMap<>();
    private Snapshot original;
    private @Nullable Baseline baseline;

    /** The original, laid out for reading. */
    private static final class Baseline {
        final World world = new World();
        final long[] madeInCode;
        private @Nullable Long2ObjectMap<String> keys;

        Baseline(Snapshot original) {
            world.restore(original);
            madeInCode = Arrays.stream(EntityKeys.entitiesIn(original))
                    .filter(entity -> !EntityKeys.isFromFile(world, entity))
                    .toArray();
        }

        String keyOf(long entity) {
            if (keys == null) keys = EntityKeys.of(world, madeInCode);
            return Objects.requireNonNull(keys.get(entity));
        }
    }

    OpenDocuments(World world, SetupEdits edits) {
        this.world = world;
        assets = world.resource(AssetManager.class);
        this.edits = edits;
        original = edits.original != null ? edits.original : world.snapshot();
        for (Asset<SceneData> scene : world.resource(Scenes.class).active()) {
            files.put(scene, hold(Blueprint.of(assets.load(scene))));
        }
        files.put(edits.file, hold(edits.applied != null ? edits.applied : edits.read("{}", true)));
        edits.applied = null;
        edits.original = null;
    }

    @Override
    public Asset<SceneData> main() {
        return files.keySet().iterator().next();
    }

    @Override
    public Asset<SceneData> fileOf(long entity) {
        for (long at = entity; world.isAlive(at) && !isMadeInCode(at); at = parentOf(world, at)) {
            if (world.has(at, InScene.class)) {
                return world.get(at, InScene.class).scene();
            }
        }
        return edits.file;
    }

    @Override
    public boolean isMadeInCode(long entity) {
        World before = baseline().world;
        return before.isAlive(entity) && !EntityKeys.isFromFile(before, entity);
    }

    private static long parentOf(World world, long entity) {
        return world.has(entity, Parent.class) ? world.get(entity, Parent.class).id() : Entities.NONE;
    }

    @Override
    public Map<Asset<Material>, Material> originalMaterials() {
        return edits.originalMaterials;
    }

    // ---- Prefabs ----

    @Override
    public long instantiate(Asset<SceneData> prefab, Asset<SceneData> file) {
        Blueprint.whyNoPrefab(Blueprint.of(assets.load(prefab)).scope.file).ifPresent(problem -> {
            throw new BasaltException(assets.location(prefab) + ": " + problem);
        });
        Tree entry = Tree.object().put("id", Tree.of("it")).put("prefab", Tree.of(prefab.path()));
        String text = JsonPrinter.line(Tree.object().put("entities", Tree.of(List.of(entry))));
        int source = wrappers.computeIfAbsent(assets.version(prefab) + text, key -> hold(edits.read(text, false)));
        Spawning spawning = new Spawning(world, sources.get(source), prefab.path());
        spawning.scene(file, Long2LongMaps.EMPTY_MAP);
        List<Plan> plans = sources.get(source).plans;
        long root = spawning.entityOf(plans.get(0));
        for (Plan plan : plans) {
            long entity = spawning.entityOf(plan);
            if (world.isAlive(entity)) world.insert(entity, InScene.of(file), new PrefabPart(root, source, plan.index));
        }
        return root;
    }

    @Override
    public @Nullable PrefabPart partOf(long entity) {
        if (world.has(entity, PrefabPart.class)) return world.get(entity, PrefabPart.class);
        if (!EntityKeys.isFromFile(world, entity)) return null;
        InScene member = world.get(entity, InScene.class);
        Integer source = files.get(member.scene());
        Plan plan = source == null ? null : sources.get(source).planWith(member.key());
        if (source == null || plan == null || plan.owner.entry.text("prefab") == null) return null;
        InScene top = new InScene(member.scene(), plan.owner.key);
        for (long at = entity; at != Entities.NONE; at = parentOf(world, at)) {
            if (world.has(at, InScene.class) && top.equals(world.get(at, InScene.class))) {
                return new PrefabPart(at, source, plan.index);
            }
        }
        return null;
    }

    @Override
    public Optional<Asset<SceneData>> prefabOf(long entity) {
        if (world.has(entity, Prefab.class)) {
            return Optional.of(world.get(entity, Prefab.class).data());
        }
        PrefabPart part = partOf(entity);
        if (part == null || part.root() != entity) return Optional.empty();
        return Optional.ofNullable(Blueprint.planOf(part, sources))
                .map(plan -> plan.entry.text("prefab"))
                .map(Asset::scene);
    }

    @Override
    public String prefabText(long root, Asset<SceneData> prefab) {
        SceneLayout layout = SceneLayout.ofTree(world, root, this::partOf, sources);
        Tree file = new SceneWriter(world, prefab, null, layout).write();
        // Where it stands belongs to each instance.
        Tree components = file.get("entities").items().get(0).find("components");
        Tree place = components == null
                ? null
                : components.find(Schema.of(Transform.class).name());
        if (place != null) place.fields().remove("position");
        return JsonPrinter.print(file);
    }

    // ---- Whole files ----

    @Override
    public Map<Asset<SceneData>, String> texts() {
        Map<Asset<SceneData>, String> texts = new LinkedHashMap<>();
        files.forEach((file, source) -> texts.put(file, text(file, sources.get(source))));
        return texts;
    }

    private String text(Asset<SceneData> file, Blueprint blueprint) {
        SceneLayout layout = SceneLayout.ofScene(world, file, blueprint, this::isMadeInCode, sources);
        SceneWriter writer = new SceneWriter(world, file, blueprint, layout);
        Baseline before = baseline();
        Differences differences = new Differences(before.world, world, writer);
        if (file.equals(edits.file)) {
            writer.outside = outsideKeys();
            writer.sections.put("materials", Tree.of(materials(writer)));
            Map<String, Tree> changes = differences.entities(before.madeInCode, before::keyOf);
            edits.keptChanges.forEach((key, change) -> keep(key, change, changes, writer, blueprint));
            writer.sections.put("changes", Tree.of(changes));
        }
        if (file.equals(main())) writer.changedResources.putAll(differences.resources());
        return JsonPrinter.print(writer.write());
    }

    private static void keep(String key, Tree change, Map<String, Tree> changes, SceneWriter writer, Blueprint from) {
        Tree newer = changes.putIfAbsent(key, change);
        if (change.isNull() || (newer != null && newer.isNull())) return;
        change.fields().forEach((name, tree) -> {
            if (newer == null || newer.fields().putIfAbsent(name, tree) == null) {
                writer.keepVersion(name, from.scope.file.versionOf(name));
            }
        });
    }

    /** A scene file's entity is known as the next run will find it, which is as it is now. */
    private LongFunction<@Nullable String> outsideKeys() {
        Long2ObjectMap<String> listed = new Long2ObjectOpenHashMap<>();
        return entity -> {
            if (isMadeInCode(entity)) return baseline().keyOf(entity);
            if (listed.isEmpty()) {
                long[] members = Arrays.stream(
                                world.query(InSceneView.class).includeDisabled().entities())
                        .filter(member ->
                                !Entities.isLocal(member) && !fileOf(member).equals(edits.file))
                        .toArray();
                listed.putAll(EntityKeys.of(world, members, member -> true));
            }
            return listed.get(entity);
        };
    }

    private Map<String, Tree> materials(SceneWriter writer) {
        Map<String, Tree> changes = new TreeMap<>(edits.keptMaterials);
        edits.originalMaterials.forEach((asset, before) -> {
            Object now = MaterialValues.of(assets.load(asset));
            Tree change = writer.trees.changes(now, MaterialValues.class, MaterialValues.of(before));
            if (!change.fields().isEmpty()) changes.put(asset.path(), change);
        });
        return changes;
    }

    @Override
    public void load(Map<Asset<SceneData>, String> texts) {
        Map<Asset<SceneData>, Integer> loaded = new LinkedHashMap<>(files);
        texts.forEach((file, text) -> loaded.replace(file, hold(edits.read(text, file.equals(edits.file)))));
        Snapshot before = world.snapshot();
        try {
            world.restore(original);
            for (Asset<SceneData> scene : texts.keySet()) {
                if (scene.equals(edits.file) || !loaded.containsKey(scene)) continue;
                replace(scene, sources.get(Objects.requireNonNull(loaded.get(scene))));
            }
            edits.originalMaterials.forEach((asset, material) -> assets.add(asset.path(), material));
            edits.apply(sources.get(Objects.requireNonNull(loaded.get(edits.file))));
        } catch (RuntimeException e) {
            world.restore(before);
            throw e;
        }
        files.putAll(loaded);
        original(Objects.requireNonNull(edits.original));
    }

    /** Puts another version of a scene in its place. What code made beside it stays, and refers to the new entities. */
    private void replace(Asset<SceneData> scene, Blueprint version) {
        assets.add(scene.path(), version);
        Long2LongMap old = SceneChanger.members(world, scene);
        Spawning spawning = new Spawning(world, version, scene.path());
        spawning.scene(scene, Long2LongMaps.EMPTY_MAP);
        Long2LongMap successors = new Long2LongOpenHashMap();
        old.forEach((key, entity) -> {
            Plan plan = version.planWith(key);
            if (plan != null && !plan.removed) successors.put(entity, spawning.entityOf(plan));
        });
        for (long entity : baseline().madeInCode) {
            if (Documents.isMadeByModel(world, entity)) continue;
            for (Class<?> type : world.components(entity)) {
                follow(world.get(entity, type), successors).ifPresent(value -> world.insert(entity, value));
            }
        }
        for (Class<?> type : world.resources()) {
            if (!JavaTypes.hasFields(type)) continue;
            follow(world.resource(type), successors)
                    .ifPresent(value -> Spawning.overwrite(world, (ResourceSchema<?>) Schema.of(type), value));
        }
        old.values().forEach(world::despawn);
    }

    /** Returns a copy of a value that refers to the successors, if it refers to any entity that has one. */
    private static Optional<Object> follow(Object value, Long2LongMap successors) {
        boolean[] changed = {false};
        Object copy = Stored.mapEntities(value, entity -> {
            changed[0] |= successors.containsKey(entity);
            return successors.getOrDefault(entity, entity);
        });
        return changed[0] ? Optional.of(copy) : Optional.empty();
    }

    @Override
    public Snapshot original() {
        return original;
    }

    @Override
    public void reloaded(Snapshot migrated) {
        original(migrated);
        sources.replaceAll(old -> edits.read(JsonPrinter.line(old.scope.file.root), old.scope.file.edits));
    }

    private void original(Snapshot snapshot) {
        close();
        original = snapshot;
        edits.original = null;
        edits.applied = null;
    }

    private int hold(Blueprint blueprint) {
        sources.add(blueprint);
        return sources.size() - 1;
    }

    private Baseline baseline() {
        if (baseline == null) baseline = new Baseline(original);
        return baseline;
    }

    @Override
    public void close() {
        if (baseline != null) baseline.world.close();
        baseline = null;
    }
}
