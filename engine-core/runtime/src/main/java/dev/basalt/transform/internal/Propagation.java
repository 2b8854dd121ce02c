package dev.basalt.transform.internal;

import dev.basalt.ecs.Changed;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Without;
import dev.basalt.ecs.World;
import dev.basalt.transform.Parent;
import dev.basalt.transform.ParentColumns;
import dev.basalt.transform.Transform;
import dev.basalt.transform.WorldTransformColumns;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * Brings the world transforms of simulated children up to date, after {@link OwnMatrices} has placed the roots.
 *
 * <p>When few are affected, it walks the trees under the roots that moved. When many are, a {@link Sweep} of all is
 * faster. Both leave a list of children to check: those whose own transform may have changed, or that were swept before
 * their parents. These are checked in any order, since a later walk from an ancestor puts its descendants right. Every
 * way gives the same bits, so the choice cannot be observed.
 */
final class Propagation {
    /** About how many children a sweep places in the time that a walk takes for one. */
    private static final int WALK_COST = 5;

    private final Family family;
    private final TreeWalker walker;
    private final Sweep sweep;
    private final RowFinder finder;
    private final Visits visits = new Visits();
    private final LongArrayList movedRoots = new LongArrayList();
    private final LongArrayList doubtful = new LongArrayList();

    Propagation(World world, Family family) {
        this.family = family;
        walker = new TreeWalker(world);
        sweep = new Sweep(world);
        finder = new RowFinder(world);
    }

    @Each(includeDisabled = true)
    @Changed(Transform.class)
    @Without(Parent.class)
    void findRoots(@Read WorldTransformColumns rows) {
        ChildLinks links = family.links(Entities.NONE);
        if (!links.isEmpty()) {
            movedRoots.addElements(
                    movedRoots.size(), rows.entities(), rows.firstRow(), rows.endRow() - rows.firstRow());
        }
    }

    @Each(includeDisabled = true)
    @Changed(Transform.class)
    void findChildren(ParentColumns rows) {
        doubtful.addElements(doubtful.size(), rows.entities(), rows.firstRow(), rows.endRow() - rows.firstRow());
    }

    /** Takes the world, since it reaches any entity's transforms and divides its own work. */
    @Run
    void placeChildren(World world, Jobs jobs) {
        if (movedRoots.isEmpty() && doubtful.isEmpty()) return;
        ChildLinks links = family.links(Entities.NONE);
        visits.begin();
        if (keepMovedRoots(links, sweep.children() / WALK_COST - doubtful.size())) {
            for (int i = 0; i < movedRoots.size(); i++) {
                long root = movedRoots.getLong(i);
                if (!sweep.runBelow(root, links, visits)) walker.follow(root, Entities.NONE, links, visits);
            }
        } else {
            doubtful.clear();
            sweep.run(links, jobs, doubtful);
        }
        for (int i = 0; i < doubtful.size(); i++) {
            long child = doubtful.getLong(i);
            long parent = links.parent(child);
            if (!visits.contains(child) && walker.isStale(child, parent)) walker.follow(child, parent, links, visits);
        }
        movedRoots.clear();
        doubtful.clear();
    }

    /** Drops the roots that are childless or did not really move. Gives up, with false, past so many descendants. */
    private boolean keepMovedRoots(ChildLinks links, int mostDescendants) {
        int allowance = mostDescendants;
        int kept = 0;
        for (int i = 0; i < movedRoots.size() && allowance >= 0; i++) {
            long root = movedRoots.getLong(i);
            if (links.firstChild(root) == Entities.NONE || !finder.find(root).movedInThisTick(finder.row())) continue;
            movedRoots.set(kept++, root);
            allowance -= links.countDescendants(root, allowance + 1);
        }
        movedRoots.size(kept);
        return allowance >= 0;
    }
}
