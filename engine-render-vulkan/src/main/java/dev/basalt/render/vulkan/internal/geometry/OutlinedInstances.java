package dev.basalt.render.vulkan.internal.geometry;

import dev.basalt.graphics.internal.shared.DrawList;
import dev.basalt.graphics.internal.shared.Instances;
import dev.basalt.graphics.internal.shared.MovingInstances;
import dev.basalt.graphics.internal.shared.Outlines;
import dev.basalt.graphics.internal.shared.RestingInstances;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.BitSet;
import org.joml.Vector4fc;

/** The instances of the outlined entities, resting or not, presented as moving ones so that the CPU lists them. */
final class OutlinedInstances implements MovingInstances {
    private final BitSet slots = new BitSet();
    /** An index among the draw list's moving instances, or the complement of a resting one's slot. */
    private final IntArrayList sources = new IntArrayList();

    private final DrawList list;
    private int outlinesRevision = -1;
    private long restingRevision = -1;

    OutlinedInstances(DrawList list) {
        this.list = list;
    }

    /** Searches all moving instances, but only those pages of resting ones that have changed. */
    void find(Outlines outlines) {
        LongSet wanted = outlines.entities();
        RestingInstances resting = list.resting();
        if (outlinesRevision != outlines.revision()) restingRevision = -1;
        outlinesRevision = outlines.revision();
        for (int page = 0; page < resting.pageCount() && restingRevision != resting.revision(); page++) {
            if (resting.revision(page) <= restingRevision) continue;
            for (int slot = page * RestingInstances.PAGE; slot < (page + 1) * RestingInstances.PAGE; slot++) {
                boolean filled = resting.words()[slot * Instances.WORDS + Instances.BATCH] != Instances.NO_BATCH;
                slots.set(slot, filled && wanted.contains(resting.entity(slot)));
            }
        }
        restingRevision = resting.revision();
        sources.clear();
        int end = resting.pageCount() * RestingInstances.PAGE;
        for (int slot = slots.nextSetBit(0); slot >= 0 && slot < end; slot = slots.nextSetBit(slot + 1)) {
            sources.add(~slot);
        }
        for (int i = 0; i < list.moving().count(); i++) {
            if (wanted.contains(list.moving().entity(i))) sources.add(i);
        }
    }

    @Override
    public int count() {
        return sources.size();
    }

    @Override
    public void select(Vector4fc[] planes, IntArrayList dest) {
        for (int i = 0; i < count(); i++) dest.add(i);
    }

    @Override
    public void write(int index, boolean motion, int[] dest, int at) {
        int source = sources.getInt(index);
        if (source >= 0) list.moving().write(source, false, dest, at);
        else System.arraycopy(list.resting().words(), ~source * Instances.WORDS, dest, at, Instances.WORDS);
    }

    @Override
    public long entity(int index) {
        int source = sources.getInt(index);
        return source >= 0 ? list.moving().entity(source) : list.resting().entity(~source);
    }
}
