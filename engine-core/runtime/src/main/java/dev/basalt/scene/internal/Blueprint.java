package dev.basalt.scene.internal;

import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.PrefabPart;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A loaded scene. Nothing in it changes once its loader has returned it. */
final class Blueprint implements SceneData {
    /** Parents come before their children. */
    final List<Plan> plans = new ArrayList<>();

    final Map<ResourceSchema<?>, Plan.Layer> resources = new LinkedHashMap<>();
    final Map<String, Plan.Layer> unknownResources = new TreeMap<>();
    final Scope scope;

    private final Long2ObjectMap<Plan> byKey = new Long2ObjectOpenHashMap<>();

    Blueprint(Scope scope) {
        this.scope = scope;
    }

    void add(Plan plan) {
        plans.add(plan);
        byKey.put(plan.key, plan);
        if (plan.owner != plan) plan.owner.inner.add(plan);
    }

    @Nullable
    Plan planWith(long key) {
        return byKey.get(key);
    }

    @Override
    public int entityCount() {
        return (int) plans.stream().filter(plan -> !plan.removed).count();
    }

    /** Returns a part's plan, or null for an entity that a save brought from another run of the editor. */
    static @Nullable Plan planOf(PrefabPart part, List<Blueprint> sources) {
        List<Plan> plans = part.source() < sources.size() ? sources.get(part.source()).plans : List.of();
        return part.plan() < plans.size() ? plans.get(part.plan()) : null;
    }

    static Blueprint of(SceneData data) {
        if (data instanceof Blueprint blueprint) return blueprint;
        throw new IllegalArgumentException("A scene must come from a file, but this is a "
                + data.getClass().getName());
    }

    /** Refuses a file that cannot serve as a prefab, and returns what is wrong for the caller to place. */
    static Optional<String> whyNoPrefab(SceneFile file) {
        long tops = file.entries.stream().filter(entry -> entry.parent() < 0).count();
        if (tops != 1) return Optional.of("a prefab has one entity at the top, and this has " + tops);
        return file.resources.isEmpty() ? Optional.empty() : Optional.of("a prefab cannot have resources");
    }
}
