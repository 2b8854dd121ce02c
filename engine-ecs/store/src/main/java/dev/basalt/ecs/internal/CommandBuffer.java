package dev.basalt.ecs.internal;

import dev.basalt.ecs.Bundle;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.spi.Columns;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The commands of one task, kept in reused arrays. Records are copied to staging columns at the call, so a system may
 * go on changing the vectors in them.
 */
public final class CommandBuffer implements Commands {
    private static final int SPAWN = 0;
    private static final int DESPAWN = 1;
    private static final int INSERT = 2;
    private static final int REMOVE = 3;
    private static final int ENABLE = 4;
    private static final int DISABLE = 5;
    private static final int RESOURCE = 6;

    private final Store store;
    private final boolean maySpawn;
    // One element of each list is one command. Its values end at valueEnds, and start where the last one's ended.
    private final IntArrayList kinds = new IntArrayList();
    private final LongArrayList entities = new LongArrayList();
    private final IntArrayList valueEnds = new IntArrayList();
    private final List<@Nullable Object> subjects = new ArrayList<>();
    private final Values values = new Values();
    private @Nullable Staging[] staging = new Staging[0];
    /** How many commands have been tried, including one that threw. */
    private int tried;

    private static final class Staging {
        final Columns columns;
        int size;
        int capacity;

        Staging(Columns columns) {
            this.columns = columns;
        }
    }

    public CommandBuffer(Store store, boolean maySpawn) {
        this.store = store;
        this.maySpawn = maySpawn;
    }

    @Override
    public long spawn(Object... components) {
        requireRunning();
        if (!maySpawn) {
            throw new IllegalStateException("Only the system that was given these Commands may spawn with them");
        }
        int from = stage(components);
        boolean local = false;
        for (int i = from; i < values.size; i++) local |= values.components[i].schema.local();
        if (store.phase == (local ? Phase.TICK : Phase.FRAME)) {
            values.truncate(from);
            throw Store.wrongPhase(local, "a new entity");
        }
        long entity = (local ? store.local : store.simulated).reserve();
        add(SPAWN, entity, null);
        return entity;
    }

    @Override
    public void despawn(long entity) {
        add(DESPAWN, entity, null);
    }

    @Override
    public void insert(long entity, Object... components) {
        requireRunning();
        stage(components);
        add(INSERT, entity, null);
    }

    @Override
    public void remove(long entity, Class<?> component) {
        add(REMOVE, entity, store.registry.component(component));
    }

    @Override
    public void setEnabled(long entity, boolean enabled) {
        add(enabled ? ENABLE : DISABLE, entity, null);
    }

    @Override
    public void setResource(Object resource) {
        add(RESOURCE, Entities.NONE, Objects.requireNonNull(resource, "The resource is null"));
    }

    public boolean isEmpty() {
        return kinds.isEmpty();
    }

    /** Returns whether any command changes an entity that a despawn could take from it. */
    public boolean changesEntities() {
        for (int i = 0; i < kinds.size(); i++) {
            if (kinds.getInt(i) >= INSERT && kinds.getInt(i) <= DISABLE) return true;
        }
        return false;
    }

    public void collectDespawns(LongSet doomed) {
        for (int i = 0; i < kinds.size(); i++) {
            if (kinds.getInt(i) == DESPAWN) doomed.add(entities.getLong(i));
        }
    }

    /** Applies and forgets the commands, and returns how many were dropped because their entity is dead or doomed. */
    public int apply(LongSet doomed) {
        int dropped = 0;
        while (tried < kinds.size()) {
            int command = tried++;
            int kind = kinds.getInt(command);
            long entity = entities.getLong(command);
            int from = command == 0 ? 0 : valueEnds.getInt(command - 1);
            if (kind == SPAWN) {
                store.structure.spawn(entity, values, from, valueEnds.getInt(command));
            } else if (kind == DESPAWN) {
                store.structure.despawn(entity);
            } else if (kind == RESOURCE) {
                store.resources.set(Objects.requireNonNull(subjects.get(command)));
            } else if (doomed.contains(entity) || store.locate(entity) == EntityIndex.DEAD) {
                dropped++;
            } else if (kind == INSERT) {
                store.structure.insert(entity, values, from, valueEnds.getInt(command));
            } else if (kind == REMOVE) {
                store.structure.remove(entity, (ComponentInfo) Objects.requireNonNull(subjects.get(command)));
            } else {
                store.structure.setEnabled(entity, kind == ENABLE);
            }
        }
        clear();
        return dropped;
    }

    /** Forgets the commands after a failure, and gives back the ids of spawns that were never tried. */
    public void discard() {
        for (int i = tried; i < kinds.size(); i++) {
            if (kinds.getInt(i) == SPAWN) store.indexOf(entities.getLong(i)).release(entities.getLong(i));
        }
        clear();
    }

    private void clear() {
        kinds.clear();
        entities.clear();
        valueEnds.clear();
        subjects.clear();
        values.truncate(0);
        for (Staging staged : staging) {
            if (staged != null) staged.size = 0;
        }
        tried = 0;
    }

    private void requireRunning() {
        if (!store.locked) {
            throw new IllegalStateException(
                    "Commands were kept and used after their system ended. Use the World here.");
        }
    }

    private void add(int kind, long entity, @Nullable Object subject) {
        requireRunning();
        kinds.add(kind);
        entities.add(entity);
        valueEnds.add(values.size);
        subjects.add(subject);
    }

    private int stage(Object[] components) {
        int from = values.size;
        try {
            for (Object given : components) stageOne(Objects.requireNonNull(given, "A component is null"));
        } catch (RuntimeException e) {
            values.truncate(from);
            throw e;
        }
        return from;
    }

    private void stageOne(Object given) {
        ComponentInfo component = given instanceof Bundle ? null : store.registry.component(given.getClass());
        if (component == null || component.isObject() || component.isKeptForChecks()) {
            values.add(given, store.registry);
            return;
        }
        if (component.id >= staging.length) staging = Arrays.copyOf(staging, component.id + 1);
        Staging staged = staging[component.id];
        if (staged == null) {
            staged = new Staging(store.newColumns(component, false));
            staging[component.id] = staged;
        }
        if (staged.size == staged.capacity) {
            staged.capacity = 2 * staged.capacity + 8;
            ColumnLayout.resize(staged.columns, staged.capacity);
        }
        component.write(staged.columns, staged.size, given);
        values.add(component, staged.columns, staged.size++);
    }
}
