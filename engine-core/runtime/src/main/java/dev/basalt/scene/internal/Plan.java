package dev.basalt.scene.internal;

import dev.basalt.asset.internal.AssetPaths;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeReader;
import dev.basalt.scene.InScene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One entity of a loaded scene: what each file says of its components, from the innermost prefab outwards. */
final class Plan {
    /**
     * What one file says of a component. A null tree removes it.
     *
     * @param own whether that file is the scene itself rather than a prefab
     */
    record Layer(Tree tree, int version, Scope scope, boolean own) {}

    /** Negative if it only stands for an entity outside the file, whose key is then the path. */
    final int index;
    /** What refers to it from the scene's own file. */
    final String path;
    /** Stands for the path in an {@link InScene}. */
    final long key;

    final @Nullable Plan parent;
    /** The entity of the scene's own file that it came with: itself, unless it is inside a prefab. */
    final Plan owner;
    /** Where it is first listed. */
    final SceneFile.Entry entry;

    final Map<ComponentSchema<?>, List<Layer>> components = new LinkedHashMap<>();
    /** What the scene's own file says of components that this game does not have. */
    final Map<String, Layer> unknown = new TreeMap<>();
    /** The values that are the same in every spawn, worked out while loading. */
    final Map<ComponentSchema<?>, Object> constants = new HashMap<>();

    /** The plans that this one is the owner of. */
    final List<Plan> inner = new ArrayList<>();
    /** Whether a prefab's own override removes it. */
    boolean removedByPrefab;
    /** Whether any override removes it. */
    boolean removed;

    Plan(int index, String path, @Nullable Plan parent, @Nullable Plan owner, SceneFile.Entry entry) {
        this.index = index;
        this.path = path;
        this.parent = parent;
        this.owner = owner == null ? this : owner;
        this.entry = entry;
        key = AssetPaths.hash(path);
    }

    boolean has(ComponentSchema<?> schema) {
        List<Layer> layers = components.get(schema);
        return layers != null && !layers.get(layers.size() - 1).tree.isNull();
    }

    /** Returns the place of the last word on a component. */
    Tree placeOf(ComponentSchema<?> schema) {
        List<Layer> layers = components.get(schema);
        return layers == null ? entry.tree() : layers.get(layers.size() - 1).tree;
    }

    /**
     * Works a component out, or returns null if the entity lacks it.
     *
     * @param withOwn false for the value that the prefabs alone give
     */
    @Nullable
    Object value(ComponentSchema<?> schema, boolean withOwn, TreeReader reader, ToLongFunction<Plan> entities) {
        Object value = null;
        for (Layer layer : components.getOrDefault(schema, List.of())) {
            if (layer.own && !withOwn) break;
            reader.entities(references(layer.scope, entities));
            value = layer.tree.isNull() ? null : reader.read(schema, layer.version, layer.tree, value);
        }
        return value;
    }

    static ToLongFunction<Tree> references(Scope scope, ToLongFunction<Plan> entities) {
        return tree -> {
            if (tree.isNull()) return Entities.NONE;
            if (tree.value() instanceof String path) return entities.applyAsLong(scope.resolve(path, tree));
            throw tree.expected("the id or name of an entity, or null");
        };
    }
}
