package dev.basalt.scene.internal;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeReader;
import dev.basalt.save.internal.tree.TreeWriter;
import dev.basalt.scene.InScene;
import dev.basalt.scene.Prefab;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.PrefabPart;
import dev.basalt.transform.Parent;
import dev.basalt.transform.WorldTransform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes a scene's entities as they are now: only what differs from the defaults, or for a prefab from the prefab. */
final class SceneWriter {
    private static final Logger LOG = LoggerFactory.getLogger(SceneWriter.class);
    /** These follow from other components, or from the place of an entry. */
    static final Set<Class<?>> DERIVED =
            Set.of(WorldTransform.class, InScene.class, Prefab.class, PrefabPart.class, Parent.class);

    private static final String DISABLED_BY_PARENT = "basalt.disabled-by-parent";
    /** Leaves room in the limit on nesting for the values of the deepest entity. */
    private static final int MAX_NESTING = 32;

    final TreeWriter trees = TreeWriter.forPeople(this::reference);
    /** What an edits file holds beside a scene's own keys. */
    final Map<String, Tree> sections = new LinkedHashMap<>();
    /** Resources to write beside those that the file had. */
    final Map<String, Tree> changedResources = new TreeMap<>();
    /** Gives the key of an entity that the file does not list, where the file may refer to such. */
    LongFunction<@Nullable String> outside = entity -> null;

    private final World world;
    private final Asset<SceneData> scene;
    private final @Nullable Blueprint blueprint;
    private final SceneLayout layout;
    private final TreeReader reader = new TreeReader();
    private final Map<String, Tree> versions = new TreeMap<>();
    private final Map<Long, Tree> entries = new HashMap<>();
    private final Deque<Long> atTop = new ArrayDeque<>();

    SceneWriter(World world, Asset<SceneData> scene, @Nullable Blueprint blueprint, SceneLayout layout) {
        this.world = world;
        this.scene = scene;
        this.blueprint = blueprint;
        this.layout = layout;
    }

    Tree write() {
        List<Tree> list = new ArrayList<>();
        atTop.addAll(layout.childrenOf(Entities.NONE));
        while (!atTop.isEmpty()) list.add(entry(atTop.remove(), 0));
        Tree resources = resources();
        // Only now is it known which entities are referred to.
        entries.forEach((entity, entry) -> {
            String id = layout.idOf(entity);
            if (id == null) return;
            Map<String, Tree> rest = new LinkedHashMap<>(entry.fields());
            entry.fields().clear();
            entry.put("id", Tree.of(id)).fields().putAll(rest);
        });
        Tree root = Tree.object().put("version", Tree.of((long) SceneFile.VERSION));
        putUnlessEmpty(root, "versions", Tree.of(versions));
        putUnlessEmpty(root, "resources", resources);
        sections.forEach((name, section) -> putUnlessEmpty(root, name, section));
        return root.put("entities", Tree.of(list));
    }

    private Tree entry(long entity, int depth) {
        Plan plan = layout.planOf(entity);
        Tree entry = Tree.object();
        entries.put(entity, entry);
        Tree components = components(entity, plan, depth == 0 ? Entities.NONE : layout.nestedIn(entity));
        String nameKey = Schema.of(Name.class).name();
        Tree name = components.find(nameKey);
        // A name that the file gave stays even if the prefab has the same, since references may go by it.
        boolean named = world.has(entity, Name.class) && (name != null || layout.hasOwnName(entity));
        if (named) {
            components.fields().remove(nameKey);
            entry.put("name", Tree.of(world.get(entity, Name.class).text()));
        }
        String prefab = plan == null ? null : plan.entry.text("prefab");
        if (prefab != null) entry.put("prefab", Tree.of(prefab));
        putUnlessEmpty(entry, "components", components);
        if (plan != null) putUnlessEmpty(entry, "overrides", overrides(plan, entity));
        List<Long> children = layout.childrenOf(entity);
        if (depth == MAX_NESTING) {
            atTop.addAll(children);
        } else if (!children.isEmpty()) {
            entry.put(
                    "children",
                    Tree.of(children.stream()
                            .map(child -> entry(child, depth + 1))
                            .toList()));
        }
        return entry;
    }

    private Tree overrides(Plan instance, long root) {
        Tree overrides = Tree.object();
        for (Plan plan : instance.inner) {
            long entity = layout.entityOf(plan, root);
            long parent = layout.entityOf(plan.parent, root);
            if (plan.removedByPrefab || parent == Entities.NONE) continue;
            String path = plan.path.substring(instance.path.length() + 1);
            if (entity == Entities.NONE) {
                overrides.put(path, Tree.NULL);
            } else {
                putUnlessEmpty(overrides, path, components(entity, plan, parent));
            }
        }
        return overrides;
    }

    /** Returns an entity's components by name, given the parent that its place in the file implies. */
    private Tree components(long entity, @Nullable Plan plan, long impliedParent) {
        Map<String, Tree> written = new TreeMap<>();
        List<ComponentSchema<?>> schemas = world.components(entity).stream()
                .<ComponentSchema<?>>map(type -> (ComponentSchema<?>) Schema.of(type))
                .toList();
        boolean inheritsDisabled =
                schemas.stream().anyMatch(schema -> schema.name().equals(DISABLED_BY_PARENT));
        for (ComponentSchema<?> schema : schemas) {
            boolean inherited = inheritsDisabled
                    && (schema.type() == Disabled.class || schema.name().equals(DISABLED_BY_PARENT));
            if (inherited || DERIVED.contains(schema.type())) continue;
            Object base = fromPrefab(entity, plan, schema);
            Tree changes = trees.changes(world.get(entity, schema.type()), schema.type(), base);
            boolean implied = base != null || isRequired(schema, schemas, entity);
            if (!implied || !changes.isObject() || !changes.fields().isEmpty()) written.put(versioned(schema), changes);
        }
        long parent = layout.parentOf(entity);
        ComponentSchema<?> parentSchema = (ComponentSchema<?>) Schema.of(Parent.class);
        long expected = fromPrefab(entity, plan, parentSchema) instanceof Parent given ? given.id() : impliedParent;
        if (parent != expected && parent != Entities.NONE) {
            Tree reference = reference(parent);
            if (!reference.isNull()) {
                written.put(parentSchema.name(), Tree.object().put("id", reference));
            }
        } else if (parent != expected) {
            written.put(parentSchema.name(), Tree.NULL);
        }
        if (plan != null) {
            for (ComponentSchema<?> schema : plan.components.keySet()) {
                if (!schemas.contains(schema) && fromPrefab(entity, plan, schema) != null) {
                    written.put(schema.name(), Tree.NULL);
                }
            }
            keep(plan.unknown, written);
        }
        return Tree.of(written);
    }

    private boolean isRequired(ComponentSchema<?> schema, List<ComponentSchema<?>> all, long entity) {
        return all.stream()
                .filter(other -> other.type() != Parent.class || layout.includes(layout.parentOf(entity)))
                .anyMatch(other -> other.requires().contains(schema.type()));
    }

    private @Nullable Object fromPrefab(long entity, @Nullable Plan plan, ComponentSchema<?> schema) {
        return plan == null ? null : plan.value(schema, false, reader, target -> layout.entityOf(target, entity));
    }

    /** The resources that the file had, with the fields that it gave, at their present values. */
    private Tree resources() {
        Map<String, Tree> written = new TreeMap<>(changedResources);
        if (blueprint == null) return Tree.of(written);
        blueprint.resources.forEach((schema, layer) -> {
            if (!world.hasResource(schema.type())) return;
            Tree now = trees.write(world.resource(schema.type()), schema.type());
            Tree given = layer.tree();
            if (layer.version() == schema.version()
                    && given.isObject()
                    && now.isObject()
                    && now.fields().keySet().containsAll(given.fields().keySet())) {
                Tree changed = changedResources.getOrDefault(schema.name(), Tree.object());
                now.fields().keySet().removeIf(field -> given.find(field) == null && changed.find(field) == null);
            }
            written.put(versioned(schema), now);
        });
        keep(blueprint.unknownResources, written);
        return Tree.of(written);
    }

    private void keep(Map<String, Plan.Layer> unknown, Map<String, Tree> written) {
        unknown.forEach((name, layer) -> {
            written.put(name, layer.tree());
            keepVersion(name, layer.version());
        });
    }

    void keepVersion(String name, int version) {
        if (version != 1) versions.putIfAbsent(name, Tree.of((long) version));
    }

    String versioned(Schema<?> schema) {
        if (schema.version() != 1) versions.put(schema.name(), Tree.of((long) schema.version()));
        return schema.name();
    }

    private Tree reference(long entity) {
        if (layout.includes(entity)) return Tree.of(layout.referenceTo(entity));
        String key = world.isAlive(entity) ? outside.apply(entity) : null;
        if (key != null) return Tree.of(Scope.OUTSIDE + key);
        if (world.isAlive(entity)) {
            LOG.warn(
                    "{}: a reference to the entity {} is left out, since that is not in the scene",
                    scene,
                    Entities.describe(entity));
        }
        return Tree.NULL;
    }

    private static void putUnlessEmpty(Tree owner, String name, Tree object) {
        if (!object.fields().isEmpty()) owner.put(name, object);
    }
}
