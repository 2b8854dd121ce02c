package dev.basalt.transform.internal;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.transform.Parent;
import dev.basalt.transform.ParentColumns;
import dev.basalt.transform.WorldTransformColumns;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;

/**
 * Recomputes every simulated child: table after table, those nearest the roots first, with each shared among threads.
 */
final class Sweep {
    private static final int MIN_SHARE_ROWS = 1024;
    /** Below this, setting up the loops and copies costs more than a walk. */
    private static final int MIN_STRETCH_ROWS = 8;

    private final World world;
    private final Query<ParentColumns> parents;
    private final Query<WorldTransformColumns> written;
    private final List<RowSweeper> sweepers = new ArrayList<>();
    private final Set<long[]> unswept = Collections.newSetFromMap(new IdentityHashMap<>());
    /** The first entity of each table, its rows, and keys that sort the tables by that entity's depth. */
    private final LongArrayList members = new LongArrayList();

    private final IntArrayList sizes = new IntArrayList();
    private final LongArrayList order = new LongArrayList();
    private final IntConsumer sweepShare = this::sweepShare;
    private long[] parentColumn = new long[0];
    private int table;
    private int shares;

    Sweep(World world) {
        this.world = world;
        sweepers.add(new RowSweeper(world));
        parents = world.query(ParentColumns.class).includeDisabled();
        written = world.query(WorldTransformColumns.class).with(Parent.class).includeDisabled();
    }

    int children() {
        return parents.count();
    }

    /** Sweeps, and appends the children that came before their parents. */
    void run(ChildLinks links, Jobs jobs, LongArrayList doubtful) {
        listTables(links);
        for (int i = 0; i < order.size(); i++) {
            table = (int) order.getLong(i);
            ParentColumns columns = parents.get(members.getLong(table));
            parentColumn = columns.id();
            unswept.remove(columns.entities());
            shares = Math.max(1, Math.min(jobs.threads(), sizes.getInt(table) / MIN_SHARE_ROWS));
            while (sweepers.size() < shares) sweepers.add(new RowSweeper(world));
            jobs.forEach(shares, sweepShare);
            for (int share = 0; share < shares; share++) {
                LongArrayList found = sweepers.get(share).doubtful;
                doubtful.addElements(doubtful.size(), found.elements(), 0, found.size());
                found.clear();
            }
        }
    }

    /**
     * Sweeps just the descendants of a root, if they fill a stretch of one table with parents first, as those that were
     * spawned together do. Otherwise it returns false, and they need a walk.
     */
    boolean runBelow(long root, ChildLinks links, Visits visits) {
        long member = links.firstChild(root);
        long[] entities = written.get(member).entities();
        int from = Integer.MAX_VALUE;
        int to = 0;
        int count = 0;
        for (long entity = member; entity != Entities.NONE; entity = links.nextBelow(root, entity)) {
            WorldTransformColumns place = written.get(entity);
            if (place.entities() != entities) return false;
            from = Math.min(from, place.firstRow());
            to = Math.max(to, place.endRow());
            count++;
        }
        if (count < MIN_STRETCH_ROWS || to - from != count) return false;
        RowSweeper sweeper = sweepers.get(0);
        sweeper.sweep(member, parents.get(member).id(), from, to, unswept);
        boolean inOrder = sweeper.doubtful.isEmpty();
        sweeper.doubtful.clear();
        for (int row = from; inOrder && row < to; row++) visits.mark(entities[row]);
        return inOrder;
    }

    private void listTables(ChildLinks links) {
        members.clear();
        sizes.clear();
        order.clear();
        for (WorldTransformColumns range : written) {
            if (range.firstRow() == 0) {
                long depth = 0;
                for (long above = range.entities()[0]; above != Entities.NONE; above = links.parent(above)) depth++;
                order.add((depth << 32) | members.size());
                members.add(range.entities()[0]);
                sizes.add(0);
                unswept.add(range.entities());
            }
            sizes.set(sizes.size() - 1, range.endRow());
        }
        LongArrays.unstableSort(order.elements(), 0, order.size());
    }

    private void sweepShare(int share) {
        long rows = sizes.getInt(table);
        sweepers.get(share)
                .sweep(
                        members.getLong(table),
                        parentColumn,
                        (int) (rows * share / shares),
                        (int) (rows * (share + 1) / shares),
                        unswept);
    }
}
