package dev.basalt.scene.internal;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.model.ModelNode;
import dev.basalt.scene.InScene;
import dev.basalt.scene.InSceneView;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.scene.internal.shared.PrefabPart;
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
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Which of a world's entities a scene's text lists, in what order, and by what each is referred to. */
final class SceneLayout {
    /** The entities that get an entry, by their parent, or none for those at the top. */
    private final Map<Long, List<Long>> children = new HashMap<>();
    /** The plan of each entity that has one. */
    private final Map<Long, Plan> plans = new HashMap<>();

    private final Map<Plan, Long> entities = new HashMap<>();
    /** The same for each instance that the file does not list, by any of its entities. */
    private final Map<Long, Map<Plan, Long>> instances = new HashMap<>();
    /** The entities that come with a prefab, and so are written as overrides. */
    private final Set<Long> inPrefabs = new HashSet<>();

    private final Set<Long> included = new HashSet<>();
    private final Map<Long, String> ids = new HashMap<>();
    private final Map<String, Integer> nameCounts = new HashMap<>();
    private final Set<String> takenIds = new HashSet<>();
    private final World world;

    private SceneLayout(World world) {
        this.world = world;
    }

    /**
     * Lays out a scene's entities.
     *
     * @param leftOut entities that do not belong in the file, whatever their components say
     * @param sources what the entities' {@link PrefabPart}s count in
     */
    static SceneLayout ofScene(
            World world,
            Asset<SceneData> scene,
            @Nullable Blueprint blueprint,
            LongPredicate leftOut,
            List<Blueprint> sources) {
        SceneLayout layout = new SceneLayout(world);
        for (long entity : world.query(InSceneView.class).includeDisabled().entities()) {
            if (Entities.isLocal(entity) || leftOut.test(entity)) continue;
            if (!scene.equals(world.get(entity, InScene.class).scene())) continue;
            layout.include(entity, child -> world.has(child, InScene.class) || leftOut.test(child));
        }
        if (blueprint != null) layout.addMembers(blueprint, SceneChanger.members(world, scene));
        layout.addInstances(
                entity -> world.has(entity, PrefabPart.class) ? world.get(entity, PrefabPart.class) : null, sources);
        return layout.arrange();
    }

    /** Lays out an entity and all below it. The top one is written in full, even if it is an instance. */
    static SceneLayout ofTree(
            World world, long root, LongFunction<@Nullable PrefabPart> parts, List<Blueprint> sources) {
        SceneLayout layout = new SceneLayout(world);
        layout.include(root, child -> false);
        layout.addInstances(entity -> entity == root ? null : parts.apply(entity), sources);
        return layout.arrange();
    }

    private void addMembers(Blueprint blueprint, Long2LongMap members) {
        for (Plan plan : blueprint.plans) {
            long entity = members.getOrDefault(plan.key, Entities.NONE);
            if (entity == Entities.NONE || !assign(entity, plan, entities)) continue;
            String id = plan.entry.text("id");
            if (plan.owner == plan && id != null) {
                ids.put(entity, id);
                takenIds.add(SceneFile.canonical(id));
            }
        }
    }

    private void addInstances(LongFunction<@Nullable PrefabPart> parts, List<Blueprint> sources) {
        List<Map.Entry<Long, PrefabPart>> found = new ArrayList<>();
        for (long entity : included) {
            PrefabPart part = parts.apply(entity);
            if (part != null && Blueprint.planOf(part, sources) != null) found.add(Map.entry(entity, part));
        }
        found.sort(Comparator.comparingInt(entry -> entry.getValue().plan()));
        for (Map.Entry<Long, PrefabPart> entry : found) {
            PrefabPart part = entry.getValue();
            Map<Plan, Long> family = instances.computeIfAbsent(part.root(), root -> new HashMap<>());
            if (assign(entry.getKey(), Objects.requireNonNull(Blueprint.planOf(part, sources)), family)) {
                instances.put(entry.getKey(), family);
            }
        }
    }

    private boolean assign(long entity, Plan plan, Map<Plan, Long> family) {
        boolean inPrefab = plan.owner != plan;
        // What is left of a prefab whose upper entities are gone stands on its own.
        if (inPrefab && !family.containsKey(plan.parent)) return false;
        plans.put(entity, plan);
        family.put(plan, entity);
        if (inPrefab) inPrefabs.add(entity);
        return true;
    }

    private SceneLayout arrange() {
        included.stream()
                .filter(entity -> !inPrefabs.contains(entity))
                .sorted(Comparator.<Long>comparingInt(this::placeInFile).thenComparingInt(Entities::index))
                .forEach(entity -> {
                    children.computeIfAbsent(nestedIn(entity), key -> new ArrayList<>())
                            .add(entity);
                    nameCounts.merge(SceneFile.canonical(nameOf(entity)), 1, Integer::sum);
                });
        return this;
    }

    private int placeInFile(long entity) {
        Plan plan = plans.get(entity);
        return plan == null || instances.containsKey(entity) ? Integer.MAX_VALUE : plan.index;
    }

    /** Takes an entity and its children, but not those that its model or its tile map makes. */
    private void include(long top, LongPredicate skipped) {
        Hierarchy hierarchy = world.resource(Hierarchy.class);
        Deque<Long> work = new ArrayDeque<>(List.of(top));
        while (!work.isEmpty()) {
            long entity = work.pop();
            included.add(entity);
            for (long child : hierarchy.children(entity)) {
                boolean made = world.has(child, ModelNode.class) || Documents.isMadeByMap(world, child);
                if (!made && !skipped.test(child)) work.push(child);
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

    /** Returns the entity that a plan gave, in the same use of its file as another entity. */
    long entityOf(@Nullable Plan plan, long beside) {
        return instances.getOrDefault(beside, entities).getOrDefault(plan, Entities.NONE);
    }

    @Nullable
    String idOf(long entity) {
        return ids.get(entity);
    }

    /** Returns what refers to an entity of the scene, giving it an id if nothing else would do. */
    String referenceTo(long entity) {
        Plan plan = plans.get(entity);
        if (plan != null && inPrefabs.contains(entity)) {
            return referenceTo(entityOf(plan.owner, entity)) + plan.path.substring(plan.owner.path.length());
        }
        String id = ids.get(entity);
        if (id != null) return id;
        String name = SceneFile.canonical(nameOf(entity));
        if (hasOwnName(entity)
                && SceneFile.isLabel(name)
                && !name.startsWith(Scope.OUTSIDE)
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
