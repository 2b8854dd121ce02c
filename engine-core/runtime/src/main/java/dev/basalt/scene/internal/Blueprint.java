package dev.basalt.scene.internal;

import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.scene.SceneData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A loaded scene. Nothing in it changes once its loader has returned it. */
final class Blueprint implements SceneData {
    /** Parents come before their children. */
    final List<Plan> plans = new ArrayList<>();

    final Map<ResourceSchema<?>, Plan.Layer> resources = new LinkedHashMap<>();
    final Map<String, Plan.Layer> unknownResources = new TreeMap<>();
    final Scope scope;

    Blueprint(Scope scope) {
        this.scope = scope;
    }

    @Override
    public int entityCount() {
        return (int) plans.stream().filter(plan -> !plan.removed).count();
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
