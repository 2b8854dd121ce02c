package dev.basalt.transform.internal;

import dev.basalt.ecs.Changed;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Jobs;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.With;
import dev.basalt.ecs.Without;
import dev.basalt.ecs.World;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformColumns;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Brings simulated world transforms up to date.
 *
 * <p>Only rows whose {@link Transform} may have changed are looked at, and only those whose matrix really differs have
 * their subtrees walked. Trees under changed roots share nothing, so threads divide them. Changed children that no such
 * walk reached follow on one thread; if an ancestor comes later, its walk puts them right.
 */
final class Propagation {
    /** Fewer changed roots than this are not worth waking threads for. */
    private static final int ROOTS_PER_JOB = 256;

    private static final int JOBS_PER_THREAD = 4;

    private final Family family;
    private final List<TreeWalker> walkers = new ArrayList<>();
    private final LongArrayList roots = new LongArrayList();
    private final LongArrayList children = new LongArrayList();
    private final Visits visits = new Visits();
    private final IntConsumer walkShare = this::walkShare;
    private int shares;

    Propagation(Family family) {
        this.family = family;
    }

    @Each(includeDisabled = true)
    @Changed(Transform.class)
    @Without(Parent.class)
    void findRoots(@Read TransformColumns rows) {
        roots.addElements(roots.size(), rows.entities(), rows.firstRow(), rows.endRow() - rows.firstRow());
    }

    @Each(includeDisabled = true)
    @Changed(Transform.class)
    @With(Parent.class)
    void findChildren(@Read TransformColumns rows) {
        children.addElements(children.size(), rows.entities(), rows.firstRow(), rows.endRow() - rows.firstRow());
    }

    @Run
    void propagate(World world, Jobs jobs) {
        if (roots.isEmpty() && children.isEmpty()) return;
        shares = Math.max(
                1, Math.min(roots.size() / ROOTS_PER_JOB, jobs.threads() == 1 ? 1 : jobs.threads() * JOBS_PER_THREAD));
        while (walkers.size() < shares) walkers.add(new TreeWalker(world));
        int highest = -1;
        for (int i = 0; i < children.size(); i++) highest = Math.max(highest, Entities.index(children.getLong(i)));
        visits.begin(highest);
        ChildLinks links = family.links(Entities.NONE);
        jobs.forEach(shares, walkShare);
        for (int i = 0; i < children.size(); i++) {
            long child = children.getLong(i);
            if (!visits.contains(child)) walkers.get(0).follow(child, links.parent(child), links, visits);
        }
        roots.clear();
        children.clear();
    }

    private void walkShare(int share) {
        TreeWalker walker = walkers.get(share);
        ChildLinks links = family.links(Entities.NONE);
        int end = (int) ((long) roots.size() * (share + 1) / shares);
        for (int i = (int) ((long) roots.size() * share / shares); i < end; i++) {
            walker.follow(roots.getLong(i), Entities.NONE, links, visits);
        }
    }
}
