package dev.basalt.editor.internal.hierarchy;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.ecs.internal.shared.RawAccess;
import dev.basalt.editor.internal.Kinds;
import dev.basalt.transform.ParentView;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;

/**
 * The world's entities as the rows of a tree, in the order of their indices, with the local ones last. Reading the
 * world takes a few passes over primitive arrays, and nothing is kept for an entity but its links.
 */
final class EntityTree {
    private static final int NONE = -1;

    private final World world;
    private final LongSet expanded = new LongOpenHashSet();
    private final LongArrayList rows = new LongArrayList();
    private final IntArrayList depths = new IntArrayList();

    // By slot, which is an entity's index, or for a local one that plus firstLocal.
    private long[] entities = new long[0];
    private int[] parents = new int[0];
    private int[] firstChildren = new int[0];
    private int[] nextSiblings = new int[0];
    private int slots;
    private int firstLocal;
    private int firstRoot = NONE;
    private String search = "";

    EntityTree(World world) {
        this.world = world;
    }

    int size() {
        return rows.size();
    }

    long entity(int row) {
        return rows.getLong(row);
    }

    int depth(int row) {
        return depths.getInt(row);
    }

    int rowOf(long entity) {
        return rows.indexOf(entity);
    }

    boolean hasChildren(int row) {
        return search.isEmpty() && firstChildren[slotOf(entity(row))] != NONE;
    }

    boolean isExpanded(long entity) {
        return expanded.contains(entity);
    }

    void expand(long entity, boolean open) {
        if (open ? expanded.add(entity) : expanded.remove(entity)) list();
    }

    /** Opens all that is above an entity. */
    void reveal(long entity) {
        int slot = slotOf(entity);
        if (slot >= slots || entities[slot] != entity) return;
        boolean changed = false;
        for (int above = parents[slot]; above != NONE; above = parents[above]) changed |= expanded.add(entities[above]);
        if (changed) list();
    }

    /** Lists, with no nesting, the entities whose label or one of whose components contains a text; or all if it is blank. */
    void search(String text) {
        search = text.strip().toLowerCase(Locale.ROOT);
        list();
    }

    void read() {
        List<? extends RawAccess.Rows> tables = world.resource(RawAccess.class).tables();
        measure(tables);
        Query<ParentView> links = world.query(ParentView.class).includeDisabled();
        for (RawAccess.Rows table : tables) {
            for (int row = 0; row < table.size(); row++) entities[slotOf(table.entity(row))] = table.entity(row);
        }
        for (ParentView link : links) {
            int parent = slotOf(link.id());
            if (link.id() != Entities.NONE && parent < slots && entities[parent] == link.id()) {
                parents[slotOf(link.entity())] = parent;
            }
        }
        firstRoot = NONE;
        for (int slot = slots - 1; slot >= 0; slot--) {
            if (entities[slot] == Entities.NONE) continue;
            int parent = parents[slot];
            nextSiblings[slot] = parent == NONE ? firstRoot : firstChildren[parent];
            if (parent == NONE) firstRoot = slot;
            else firstChildren[parent] = slot;
        }
        list();
    }

    private void measure(List<? extends RawAccess.Rows> tables) {
        int locals = 0;
        firstLocal = 0;
        for (RawAccess.Rows table : tables) {
            int end = 0;
            for (int row = 0; row < table.size(); row++) end = Math.max(end, Entities.index(table.entity(row)) + 1);
            if (end > 0 && Entities.isLocal(table.entity(0))) locals = Math.max(locals, end);
            else firstLocal = Math.max(firstLocal, end);
        }
        slots = firstLocal + locals;
        entities = LongArrays.grow(entities, slots, 0);
        parents = IntArrays.grow(parents, slots, 0);
        firstChildren = IntArrays.grow(firstChildren, slots, 0);
        nextSiblings = IntArrays.grow(nextSiblings, slots, 0);
        Arrays.fill(entities, 0, slots, Entities.NONE);
        Arrays.fill(parents, 0, slots, NONE);
        Arrays.fill(firstChildren, 0, slots, NONE);
    }

    private int slotOf(long entity) {
        return Entities.index(entity) + (Entities.isLocal(entity) ? firstLocal : 0);
    }

    private void list() {
        rows.clear();
        depths.clear();
        if (!search.isEmpty()) {
            listMatches();
            return;
        }
        int depth = 0;
        for (int slot = firstRoot; slot != NONE; ) {
            rows.add(entities[slot]);
            depths.add(depth);
            if (firstChildren[slot] != NONE && expanded.contains(entities[slot])) {
                slot = firstChildren[slot];
                depth++;
                continue;
            }
            for (; nextSiblings[slot] == NONE && parents[slot] != NONE; depth--) slot = parents[slot];
            slot = nextSiblings[slot];
        }
    }

    private void listMatches() {
        RawAccess access = world.resource(RawAccess.class);
        IdentityHashMap<RawAccess.Rows, Boolean> byComponents = new IdentityHashMap<>();
        for (int slot = 0; slot < slots; slot++) {
            long entity = entities[slot];
            RawAccess.Rows table = entity == Entities.NONE ? null : access.tableOf(entity);
            if (table == null) continue;
            boolean has = byComponents.computeIfAbsent(
                    table, unused -> world.components(entity).stream().anyMatch(type -> matches(type.getSimpleName())));
            if (has || matches(Kinds.label(world, entity))) rows.add(entity);
        }
        depths.size(rows.size());
    }

    private boolean matches(String text) {
        return text.toLowerCase(Locale.ROOT).contains(search);
    }
}
