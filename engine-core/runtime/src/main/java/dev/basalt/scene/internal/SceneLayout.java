package dev.basalt.scene.internal;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.model.ModelNode;
import dev.basalt.scene.InScene;
import dev.basalt.scene.InSceneView;
import dev.basalt.scene.SceneData;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of a world's entities a scene's text lists, in what order, and by what each is referred to. */
final class SceneLayout {
    /** The entities that get an entry, by their parent, or none for those at the top. */
    private final Map<Long, List<Long>> children = new HashMap<>();
    /** The plan of each entity that has one. */
    private final Map<Long, Plan> plans = new HashMap<>();

    private final Map<Plan, Long> entities = new HashMap<>();
    /** The entities that come with a prefab, and so are written as overrides. */
    private final Set<Long> inPrefabs = new HashSet<>();

    private final Set<Long> included = new HashSet<>();
    private final Map<Long, String> ids = new HashMap<>();
    private final Map<String, Integer> nameCounts = new HashMap<>();
    private final Set<String> takenIds = new HashSet<>();
    private final World world;

    SceneLayout(World world, Asset<SceneData> scene, @Nullable Blueprint blueprint) {
        this.world = world;
        for (long entity : world.query(InSceneView.class).includeDisabled().entities()) {
            if (!Entities.isLocal(entity)
                    && scene.equals(world.get(entity, InScene.class).scene())) include(entity);
        }
        Long2LongMap members = SceneChanger.members(world, scene);
        for (Plan plan : blueprint == null ? List.<Plan>of() : blueprint.plans) {
            long entity = members.getOrDefault(plan.key, Entities.NONE);
            // What is left of a prefab whose upper entities are gone stands on its own.
            boolean inPrefab = plan.owner != plan;
            if (entity == Entities.NONE || (inPrefab && !entities.containsKey(plan.parent))) continue;
            plans.put(entity, plan);
            entities.put(plan, entity);
            String id = plan.entry.text("id");
            if (inPrefab) {
                inPrefabs.add(entity);
            } else if (id != null) {
                ids.put(entity, id);
                takenIds.add(SceneFile.canonical(id));
            }
        }
        included.stream()
                .filter(entity -> !inPrefabs.contains(entity))
                .sorted(Comparator.<Long>comparingInt(
                                entity -> plans.containsKey(entity) ? plans.get(entity).index : Integer.MAX_VALUE)
                        .thenComparingInt(Entities::index))
                .forEach(entity -> {
                    children.computeIfAbsent(nestedIn(entity), key -> new ArrayList<>())
                            .add(entity);
                    nameCounts.merge(SceneFile.canonical(nameOf(entity)), 1, Integer::sum);
                });
    }

    /** Takes an entity and its children, but not those that its model makes, or that belong to another scene. */
    private void include(long top) {
        Hierarchy hierarchy = world.resource(Hierarchy.class);
        Deque<Long> work = new ArrayDeque<>(List.of(top));
        while (!work.isEmpty()) {
            long entity = work.pop();
            included.add(entity);
            for (long child : hierarchy.children(entity)) {
                if (!world.has(child, ModelNode.class) && !world.has(child, InScene.class)) work.push(child);
            }
        }
    }

    List<Long> childrenOf(long entity) {
        return children.getOrDefault(entity, List.of());
    }

    /** Returns the entity in whose "children" one is written, or none. */
    long nestedIn(long entity) {
        long parent = parentOf(entity);
        return included.contains(parent) && !inPrefabs.contains(parent) ? parent : Entities.NONE;
    }

    long parentOf(long entity) {
        return world.has(entity, Parent.class) ? world.get(entity, Parent.class).id() : Entities.NONE;
    }

    boolean includes(long entity) {
        return included.contains(entity);
    }

    @Nullable
    Plan planOf(long entity) {
        return plans.get(entity);
    }

    long entityOf(@Nullable Plan plan) {
        return entities.getOrDefault(plan, Entities.NONE);
    }

    @Nullable
    String idOf(long entity) {
        return ids.get(entity);
    }

    /** Returns what refers to an entity of the scene, giving it an id if nothing else would do. */
    String referenceTo(long entity) {
        Plan plan = plans.get(entity);
        if (plan != null && inPrefabs.contains(entity)) {
            return referenceTo(entityOf(plan.owner)) + plan.path.substring(plan.owner.path.length());
        }
        String id = ids.get(entity);
        if (id != null) return id;
        String name = SceneFile.canonical(nameOf(entity));
        if (hasOwnName(entity)
                && SceneFile.isLabel(name)
                && nameCounts.getOrDefault(name, 0) == 1
                && !takenIds.contains(name)) return name;
        for (int number = ids.size() + 1; ; number++) {
            String made = "entity-" + number;
            if (nameCounts.containsKey(made) || !takenIds.add(made)) continue;
            ids.put(entity, made);
            return made;
        }
    }

    /** Returns whether an entity's name is sure to be written, rather than left to its prefab. */
    boolean hasOwnName(long entity) {
        Plan plan = plans.get(entity);
        return plan == null || plan.entry.text("prefab") == null || plan.entry.text("name") != null;
    }

    private String nameOf(long entity) {
        return world.has(entity, Name.class) ? world.get(entity, Name.class).text() : "";
    }
}
