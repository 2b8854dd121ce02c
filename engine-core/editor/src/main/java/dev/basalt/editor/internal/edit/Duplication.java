package dev.basalt.editor.internal.edit;

import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.save.internal.shared.Stored;
import dev.basalt.scene.InScene;
import dev.basalt.scene.Locked;
import dev.basalt.scene.Prefab;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.scene.internal.shared.PrefabPart;
import dev.basalt.transform.Parent;
import dev.basalt.transform.WorldTransform;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Copies trees of entities. All exist before any gets a component that refers to one, as when a scene is spawned. */
public final class Duplication {
    /** A copy gets these from its place, or from its other components. */
    private static final Set<Class<?>> NOT_COPIED =
            Set.of(WorldTransform.class, InScene.class, Prefab.class, PrefabPart.class, Locked.class);

    private final Editing editing;
    private final World world;
    private final Long2LongMap copies = new Long2LongLinkedOpenHashMap();
    private boolean refers;

    private Duplication(Editing editing) {
        this.editing = editing;
        world = editing.world;
    }

    public static void duplicate(Editing editing, long[] tops) {
        new Duplication(editing).copy(tops);
    }

    private void copy(long[] tops) {
        for (long top : tops) {
            editing.requireOwn(top);
            long parent = editing.parentOf(top);
            InScene file = InScene.of(
                    parent != Entities.NONE || !editing.documents.isMadeInCode(top)
                            ? editing.documents.fileOf(parent != Entities.NONE ? parent : top)
                            : editing.documents.main());
            for (long entity : editing.tree(top)) {
                // A copy's model or tile map makes its own parts.
                boolean below = copies.containsKey(editing.parentOf(entity))
                        && !Documents.isMadeByModel(world, entity)
                        && !Documents.isMadeByMap(world, entity);
                if (entity == top || below) copies.put(entity, world.spawn(file));
            }
            editing.created.add(copies.get(top));
        }
        Long2ObjectMap<Object[]> referring = new Long2ObjectLinkedOpenHashMap<>();
        copies.forEach((original, copy) -> referring.put(copy, fill(original, copy)));
        referring.forEach((copy, components) -> world.insert(copy, components));
        for (long top : tops) rename(copies.get(top));
    }

    /** Gives a copy the components that refer to no entity, and returns the others. */
    private Object[] fill(long original, long copy) {
        List<Object> now = new ArrayList<>();
        List<Object> later = new ArrayList<>();
        Optional<Class<?>> inheritance = editing.inheritedHiding(original);
        for (Class<?> type : world.components(original)) {
            boolean inherited = inheritance.isPresent() && (type == Disabled.class || type == inheritance.get());
            if (inherited || NOT_COPIED.contains(type)) continue;
            Object value = world.get(original, type);
            refers = false;
            Object mapped = Stored.mapEntities(value, this::copyOf);
            boolean waits = refers && type != Parent.class;
            (waits ? later : now).add(refers ? mapped : Values.copy(value));
        }
        PrefabPart part = editing.documents.partOf(original);
        if (part != null && copies.containsKey(part.root())) {
            now.add(new PrefabPart(copies.get(part.root()), part.source(), part.plan()));
        }
        world.insert(copy, now.toArray());
        return later.toArray();
    }

    private long copyOf(long entity) {
        refers |= entity != Entities.NONE;
        return copies.getOrDefault(entity, entity);
    }

    /** A game finds entities by name, so the original keeps its own to itself. */
    private void rename(long copy) {
        if (!world.has(copy, Name.class)) return;
        String stem = world.get(copy, Name.class).text().replaceFirst(" \\d{1,9}$", "");
        int number = 2;
        while (world.named(stem + " " + number) != Entities.NONE) number++;
        world.insert(copy, new Name(stem + " " + number));
    }
}
