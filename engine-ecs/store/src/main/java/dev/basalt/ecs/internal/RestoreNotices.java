package dev.basalt.ecs.internal;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells frame systems which components a restore added and removed. Their logs are local state, so they are not
 * restored, and without this a sound or a label could outlive an entity that was rolled back.
 */
final class RestoreNotices {
    private final Map<ComponentInfo, LongSet> ownersBefore = new LinkedHashMap<>();

    /** Notes who has each component that a frame system watches, or returns null if none does. */
    static @Nullable RestoreNotices before(Store store) {
        RestoreNotices notices = null;
        List<ComponentInfo> components = store.registry.all();
        for (int i = 0; i < components.size(); i++) {
            ComponentInfo component = components.get(i);
            if (!watchedByFrames(component.additions) && !watchedByFrames(component.removals)) continue;
            if (notices == null) notices = new RestoreNotices();
            notices.ownersBefore.put(component, owners(store, component));
        }
        return notices;
    }

    void after(Store store) {
        ownersBefore.forEach((component, before) -> {
            LongSet now = owners(store, component);
            notify(component.additions, now, before);
            notify(component.removals, before, now);
        });
    }

    private static void notify(List<EntityLog> logs, LongSet entities, LongSet except) {
        for (long entity : entities.toLongArray()) {
            if (except.contains(entity)) continue;
            for (EntityLog log : logs) {
                if (!log.simulatedOnly) log.add(entity);
            }
        }
    }

    private static boolean watchedByFrames(List<EntityLog> logs) {
        for (int i = 0; i < logs.size(); i++) {
            if (!logs.get(i).simulatedOnly) return true;
        }
        return false;
    }

    private static LongSet owners(Store store, ComponentInfo component) {
        LongSet owners = new LongOpenHashSet();
        for (Table table : store.tables.ordered()) {
            if (table.local || !table.has(component)) continue;
            for (int row = 0; row < table.size; row++) owners.add(table.entities[row]);
        }
        return owners;
    }
}
