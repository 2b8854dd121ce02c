package dev.basalt.app;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.Unloader;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Field;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.spi.Reload;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The local entities that a set-up spawned. The next set-up spawns its own, which take over what has changed since, so
 * a camera stays where the player has put it.
 */
final class SetupLocals {
    private final World world;
    private final Unloader unloader;
    /** Each one's record components as set-up left them, in the order of the entities' indices. */
    private final Map<Long, List<Object>> first = new TreeMap<>(Comparator.comparingInt(Entities::index));

    /** The changed components of each entity, by the names of the components that it was spawned with. */
    record Changes(Map<List<String>, ArrayDeque<List<Object>>> byKind) {}

    SetupLocals(World world, Unloader unloader) {
        this.world = world;
        this.unloader = unloader;
    }

    void track(Runnable setup) {
        long[] before = unloader.localEntities();
        try {
            setup.run();
        } finally {
            for (long entity : unloader.localEntities()) {
                if (Arrays.binarySearch(before, entity) < 0) first.put(entity, records(entity));
            }
        }
    }

    Changes changes(Reload reload) {
        Changes changes = new Changes(new HashMap<>());
        first.forEach((entity, values) -> changes.byKind
                .computeIfAbsent(kind(values), kind -> new ArrayDeque<>())
                .add(records(entity).stream()
                        .filter(now -> !reload.isOld(now) && !values.contains(now) && isPlain(now))
                        .toList()));
        return changes;
    }

    void apply(Changes changes) {
        first.forEach((entity, values) -> {
            ArrayDeque<List<Object>> waiting = changes.byKind.get(kind(values));
            if (waiting == null || waiting.isEmpty()) return;
            for (Object value : waiting.remove()) {
                if (world.has(entity, value.getClass())) world.insert(entity, value);
            }
        });
    }

    /** Despawns them, and any other local entity that the old systems spawned or that has an old component. */
    void despawn(Reload reload) {
        List<Long> spawned = new ArrayList<>(first.keySet());
        // The index that is freed last is given out first.
        Collections.reverse(spawned);
        for (long entity : unloader.localEntities()) {
            if (first.containsKey(entity)) continue;
            if (unloader.isSpawnedBySystems(entity)
                    || world.components(entity).stream().anyMatch(reload::isOld)) {
                world.despawn(entity);
            }
        }
        spawned.forEach(world::despawn);
        first.clear();
    }

    private List<Object> records(long entity) {
        return world.components(entity).stream()
                .filter(Class::isRecord)
                .<Object>map(type -> world.get(entity, type))
                .toList();
    }

    private static List<String> kind(List<Object> values) {
        return values.stream().map(value -> Schema.of(value.getClass()).name()).toList();
    }

    /** A reference could be to a local entity that is gone, and what is read-only is worked out from the rest. */
    private static boolean isPlain(Object value) {
        return Schema.of(value.getClass()) instanceof ColumnSchema<?> schema
                && !schema.readOnly()
                && schema.fields().stream().noneMatch(field -> field.role() == Field.Role.ENTITY);
    }
}
