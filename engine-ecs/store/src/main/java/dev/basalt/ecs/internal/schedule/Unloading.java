package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.Local;
import dev.basalt.ecs.internal.ComponentInfo;
import dev.basalt.ecs.internal.Store;
import dev.basalt.ecs.internal.shared.Unloader;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds what a set-up adds by taking a census before and after it, so that adding costs a game nothing. */
final class Unloading implements Unloader {
    private final Store store;
    private final Scheduler scheduler;
    private final Set<Object> added = Collections.newSetFromMap(new IdentityHashMap<>());
    /** The systems that came after the first set-up's, and must come after the next one's too. */
    private final List<SystemGroup> later = new ArrayList<>();

    private final LongSet spawned = new LongOpenHashSet();
    private int firstOfSetup = -1;

    Unloading(Store store, Scheduler scheduler) {
        this.store = store;
        this.scheduler = scheduler;
    }

    @Override
    public void track(Runnable setup) {
        List<SystemGroup> groups = scheduler.groups;
        if (firstOfSetup < 0) {
            firstOfSetup = groups.size();
            ComponentInfo local = store.watch(Local.class);
            local.addHooks.add(this::noteSpawn);
            local.removeHooks.add(spawned::remove);
        }
        Set<Object> before = census();
        try {
            setup.run();
        } finally {
            // A set-up is tracked in several parts, and what the earlier ones added stays noted.
            census().stream().filter(found -> !before.contains(found)).forEach(added::add);
            groups.removeAll(later);
            groups.addAll(later);
            later.clear();
            scheduler.forgetPlan();
        }
    }

    @Override
    public long[] localEntities() {
        return store.tables.ordered().stream()
                .filter(table -> table.local)
                .flatMapToLong(table -> Arrays.stream(table.entities, 0, table.size))
                .sorted()
                .toArray();
    }

    @Override
    public boolean isSpawnedBySystems(long localEntity) {
        return spawned.contains(localEntity);
    }

    private void noteSpawn(long entity) {
        SystemNode spawner = scheduler.runner.acting;
        if (spawner != null && added.contains(spawner.group)) spawned.add(entity);
    }

    @Override
    public void unload(Predicate<Class<?>> isOld) {
        scheduler.requireIdle("Unload code");
        store.unloadTypes(isOld);
        List<SystemGroup> groups = scheduler.groups;
        for (SystemGroup group : List.copyOf(groups)) {
            if (!added.contains(group) && !isOld.test(group.type)) continue;
            groups.remove(group);
            group.nodes.forEach(node -> node.backlog.detach());
        }
        later.addAll(groups.subList(Math.max(0, firstOfSetup), groups.size()));
        scheduler.forgetPlan();
        for (List<?> hooks : store.hookLists()) {
            hooks.removeIf(hook -> added.contains(hook) || isOld.test(hook.getClass()));
        }
        added.clear();
    }

    private Set<Object> census() {
        Set<Object> all = Collections.newSetFromMap(new IdentityHashMap<>());
        all.addAll(scheduler.groups);
        store.hookLists().forEach(all::addAll);
        return all;
    }
}
