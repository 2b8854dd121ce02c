package dev.basalt.scene.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.save.internal.tree.BadValue;
import dev.basalt.save.internal.tree.Members;
import dev.basalt.save.internal.tree.Migrations;
import dev.basalt.save.internal.tree.SchemaCatalog;
import dev.basalt.save.internal.tree.Spelling;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeReader;
import dev.basalt.scene.InScene;
import dev.basalt.scene.Prefab;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.PrefabPart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a scene's prefabs in place, and checks every value, so that a spawn has little left that can fail. */
final class Assembly {
    static final int MAX_ENTITIES = 1_000_000;
    static final int MAX_PREFAB_DEPTH = 32;
    /** The engine gives these out itself. */
    private static final Map<Class<?>, String> RESERVED = Map.of(
            Prefab.class, "write \"prefab\" beside \"components\" instead",
            InScene.class, "the engine adds it",
            PrefabPart.class, "the engine adds it",
            ActiveScene.class, "the engine adds it");

    private final LoadContext context;
    private final SchemaCatalog catalog;
    private final Map<String, SceneFile> prefabs = new HashMap<>();
    private final Map<SceneFile, Size> sizes = new HashMap<>();
    private final Set<String> warned = new HashSet<>();
    private final Blueprint scene;

    private record Size(long entities, int depth) {}

    Assembly(LoadContext context, SchemaCatalog catalog) {
        this.context = context;
        this.catalog = catalog;
        boolean edits = context.path().endsWith("." + SetupEdits.EXTENSION);
        scene = new Blueprint(new Scope(new SceneFile(context.bytes(), "", edits), false));
    }

    Blueprint build() {
        // Counting first refuses a few small files that would multiply into billions of entities.
        long count = measure(scene.scope.file, new ArrayList<>(List.of(context.path()))).entities;
        AssetLimits.check(count, Math.min(MAX_ENTITIES, context.limits().objects()), "or more entities");
        expand(scene.scope, null, "");
        scene.scope.file.resources.forEach(this::addResource);
        check();
        return scene;
    }

    private Size measure(SceneFile file, List<String> chain) {
        Size known = sizes.get(file);
        if (known != null) return known;
        long entities = 0;
        int depth = 0;
        for (SceneFile.Entry entry : file.entries) {
            Tree reference = entry.tree().find("prefab");
            if (reference == null) {
                entities++;
                continue;
            }
            String path = pathOf(reference);
            boolean circular = chain.contains(path);
            chain.add(path);
            if (circular) throw new BadValue(reference, "a prefab contains itself: " + String.join(" > ", chain));
            Size inner = chain.size() > MAX_PREFAB_DEPTH + 1 ? null : measure(prefab(reference), chain);
            chain.remove(chain.size() - 1);
            if (inner == null || inner.depth >= MAX_PREFAB_DEPTH) {
                throw new BadValue(reference, "prefabs are nested too deeply; the limit is " + MAX_PREFAB_DEPTH);
            }
            entities = Math.min(entities + inner.entities, Integer.MAX_VALUE);
            depth = Math.max(depth, inner.depth + 1);
        }
        sizes.put(file, new Size(entities, depth));
        return new Size(entities, depth);
    }

    private static String pathOf(Tree reference) {
        return ((Asset<?>) new TreeReader().read("prefab", reference, Asset.class, null)).path();
    }

    private SceneFile prefab(Tree reference) {
        String path = pathOf(reference);
        SceneFile file = prefabs.get(path);
        if (file != null) return file;
        if (!context.exists(path)) {
            throw new BadValue(reference, "there is no prefab " + path + "; paths begin at the asset root");
        }
        file = new SceneFile(context.open(path).bytes(), path, false);
        Blueprint.whyNoPrefab(file).ifPresent(problem -> {
            throw new BadValue(reference, path + ": " + problem);
        });
        prefabs.put(path, file);
        return file;
    }

    /** Adds a file's entities. For a prefab, its top entity is the instance that is given. */
    private void expand(Scope scope, @Nullable Plan instance, String prefix) {
        List<SceneFile.Entry> entries = scope.file.entries;
        for (int i = 0; i < entries.size(); i++) {
            SceneFile.Entry entry = entries.get(i);
            String path = prefix + scope.file.label(i);
            Plan plan = instance != null && i == 0 ? instance : add(path, scope, entry, instance);
            scope.plans.add(plan);
            Tree reference = entry.tree().find("prefab");
            if (reference != null) {
                Scope inner = new Scope(prefab(reference), true);
                scope.instances.put(i, inner);
                expand(inner, plan, path + "/");
                entry.object("overrides")
                        .forEach((target, changes) -> override(inner.resolve(target, changes), plan, changes, scope));
            }
            Tree name = entry.tree().find("name");
            if (name != null) {
                Tree text = new Tree(Map.of("text", name), Tree.Hint.NONE, name.place());
                addComponents(plan, Map.of(Schema.of(Name.class).name(), text), scope);
            }
            addComponents(plan, entry.object("components"), scope);
        }
    }

    private Plan add(String path, Scope scope, SceneFile.Entry entry, @Nullable Plan instance) {
        Plan parent = entry.parent() < 0 ? null : scope.plans.get(entry.parent());
        Plan plan = new Plan(scene.plans.size(), path, parent, instance == null ? null : instance.owner, entry);
        scene.add(plan);
        return plan;
    }

    private void override(Plan target, Plan instance, Tree changes, Scope scope) {
        if (target == instance) {
            throw new BadValue(changes, "that is the prefab's top entity; change it in \"components\"");
        }
        if (changes.isNull()) {
            target.removed = true;
            target.removedByPrefab |= scope != scene.scope;
        } else {
            addComponents(target, changes.fields(), scope);
        }
    }

    private void addComponents(Plan plan, Map<String, Tree> components, Scope scope) {
        Set<ComponentSchema<?>> seen = new HashSet<>();
        components.forEach((name, tree) -> {
            Plan.Layer layer = new Plan.Layer(tree, scope.file.versionOf(name), scope, scope == scene.scope);
            ComponentSchema<?> schema = catalog.component(name);
            if (schema == null) {
                warnOfUnknown("component", name, tree, ComponentSchema.class);
                if (layer.own()) plan.unknown.put(name, layer);
                return;
            }
            String reserved =
                    schema.local() ? "it is local state, so add it in an enter hook" : RESERVED.get(schema.type());
            if (reserved != null) throw new BadValue(tree, "a scene cannot hold " + name + ": " + reserved);
            if (!seen.add(schema)) throw new BadValue(tree, schema.name() + " is given twice, once by a former name");
            warnOfMigration(schema, layer);
            plan.components.computeIfAbsent(schema, key -> new ArrayList<>()).add(layer);
        });
    }

    private void addResource(String name, Tree tree) {
        Plan.Layer layer = new Plan.Layer(tree, scene.scope.file.versionOf(name), scene.scope, true);
        ResourceSchema<?> schema = catalog.resource(name);
        if (schema == null) {
            warnOfUnknown("resource", name, tree, ResourceSchema.class);
            scene.unknownResources.put(name, layer);
        } else {
            warnOfMigration(schema, layer);
            scene.resources.put(schema, layer);
        }
    }

    private void warnOfUnknown(String kind, String name, Tree tree, Class<?> schemaType) {
        if (!warned.add(name)) return;
        context.warn(tree.place() + ": this game has no " + kind + " \"" + name + "\", so it is only kept for re-saving"
                + Spelling.suggest(name, catalog.names(schemaType)));
    }

    private void warnOfMigration(Schema<?> schema, Plan.Layer layer) {
        if (!Migrations.needed(schema, layer.version()) || !warned.add(schema.name())) return;
        context.warn(layer.tree().place() + ": " + schema.name() + " is migrated from version " + layer.version()
                + "; if it is written for the present one, add \"" + schema.name() + "\": " + schema.version()
                + " to \"versions\"");
    }

    /** Columns can say that an enum or a handle is missing, but not a vector or a record. */
    private static void requireWhole(Object record, String path, Tree at) {
        for (Members.Member member : Members.of(record.getClass()).all()) {
            Class<?> type = member.field().getType();
            if (type.isPrimitive() || type.isEnum() || Handle.class.isAssignableFrom(type)) continue;
            Object value = member.get(record);
            if (value == null) throw new BadValue(at, path + "." + member.name() + " needs a value, not null");
            if (type.isRecord()) requireWhole(value, path + "." + member.name(), at);
        }
    }

    private void check() {
        TreeReader reader = new TreeReader().onHandle(handle -> {
            // Scenes that lead to each other would otherwise all load at once.
            if (handle instanceof Asset<?> asset && asset.type() != SceneData.class && asset.type() != Object.class) {
                context.dependency(asset.type(), asset.path());
            }
        });
        for (Plan plan : scene.plans) {
            if (plan.parent != null) {
                plan.removed |= plan.parent.removed;
                plan.removedByPrefab |= plan.parent.removedByPrefab;
            }
            for (ComponentSchema<?> schema : plan.components.keySet()) {
                boolean[] refers = {false};
                Object value = plan.value(schema, true, reader, target -> {
                    refers[0] = true;
                    return Spawning.standIn(target);
                });
                if (value != null && schema instanceof ColumnSchema<?>) {
                    requireWhole(value, schema.name(), plan.placeOf(schema));
                }
                if (value != null && !refers[0]) plan.constants.put(schema, value);
            }
        }
        reader.entities(Plan.references(scene.scope, Spawning::standIn));
        scene.resources.forEach((schema, layer) -> reader.read(schema, layer.version(), layer.tree(), null));
    }
}
