package dev.basalt.ecs.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import it.unimi.dsi.fastutil.longs.LongAVLTreeSet;
import it.unimi.dsi.fastutil.longs.LongSortedSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds entities by name. After a restore it is rebuilt ahead of the next look-up or change of a name, never in the
 * middle of a change, so what a hook finds does not depend on whether anything was looked up before.
 */
public final class NameIndex {
    private final Store store;
    private final ComponentInfo nameComponent;
    private final Map<String, LongSortedSet> byName = new HashMap<>();
    private long builtInEpoch = -1;

    NameIndex(Store store) {
        this.store = store;
        nameComponent = store.watch(Name.class);
        nameComponent.addCheck(nameComponent, (entity, name) -> catchUp());
        nameComponent.addHooks.add(this::add);
        nameComponent.removeHooks.add(this::remove);
    }

    public long find(String name) {
        store.requireUnlocked();
        catchUp();
        LongSortedSet entities = byName.get(name);
        // Local ids are the higher ones, so a simulated entity of the name comes first.
        long entity = entities == null ? Entities.NONE : entities.firstLong();
        return store.phase == Phase.TICK && Entities.isLocal(entity) ? Entities.NONE : entity;
    }

    /** Returns the name for a message, after a space, or nothing if the entity has none. */
    String quote(long entity, Table table) {
        return table.has(nameComponent) ? " (\"" + nameOf(entity) + "\")" : "";
    }

    private void catchUp() {
        if (builtInEpoch == store.epoch) return;
        byName.clear();
        for (Table table : store.tables.ordered()) {
            if (!table.has(nameComponent)) continue;
            for (int row = 0; row < table.size; row++) add(table.entities[row]);
        }
        builtInEpoch = store.epoch;
    }

    private void add(long entity) {
        byName.computeIfAbsent(nameOf(entity), name -> new LongAVLTreeSet()).add(entity);
    }

    private void remove(long entity) {
        catchUp();
        LongSortedSet entities = byName.get(nameOf(entity));
        if (entities != null && entities.remove(entity) && entities.isEmpty()) byName.remove(nameOf(entity));
    }

    private String nameOf(long entity) {
        return store.objects.get(entity, Name.class).text();
    }
}
