package dev.basalt.ecs.internal;

import dev.basalt.ecs.Entities;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The entities that gained or lost a component since one system last ran. Each system has its own, so none misses any.
 */
public final class EntityLog {
    private static final int FIRST_COMPACTION = 1 << 12;

    public final LongArrayList entities = new LongArrayList();
    /** Whether the reader is a tick system, which must not learn of local entities. */
    final boolean simulatedOnly;

    private final @Nullable LongPredicate stillOfInterest;
    private int compactAt = FIRST_COMPACTION;

    /**
     * Creates a log.
     *
     * @param stillOfInterest if given, the reader ignores duplicates, order and entities that fail this test, so they
     *     are dropped now and then, which bounds the log of a system that seldom runs
     */
    public EntityLog(boolean simulatedOnly, @Nullable LongPredicate stillOfInterest) {
        this.simulatedOnly = simulatedOnly;
        this.stillOfInterest = stillOfInterest;
    }

    static void record(List<EntityLog> logs, long entity) {
        for (int i = 0; i < logs.size(); i++) logs.get(i).add(entity);
    }

    void add(long entity) {
        if (simulatedOnly && Entities.isLocal(entity)) return;
        entities.add(entity);
        if (stillOfInterest != null && entities.size() >= compactAt) compact(stillOfInterest);
    }

    private void compact(LongPredicate keep) {
        long[] ids = entities.elements();
        LongArrays.unstableSort(ids, 0, entities.size());
        int kept = 0;
        for (int i = 0; i < entities.size(); i++) {
            if ((kept == 0 || ids[kept - 1] != ids[i]) && keep.test(ids[i])) ids[kept++] = ids[i];
        }
        entities.size(kept);
        compactAt = Math.max(FIRST_COMPACTION, 2 * kept);
    }
}
