package dev.basalt.physics.internal.state;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.spi.StateBuffer;
import java.util.Arrays;

/** Records that each belong to one entity, and can be found by it. */
public class EntityRecords extends Records {
    /** The owner of each record, or none if it is free. */
    public long[] entity = new long[0];

    /** By entity index. Entries may be stale, so {@link #find} checks them. */
    private int[] byIndex = new int[0];

    EntityRecords(int floatStride, int intStride) {
        super(floatStride, intStride);
    }

    /** Returns the entity's record, or {@link #NONE}. */
    public final int find(long owner) {
        int index = Entities.index(owner);
        if (owner == Entities.NONE || index < 0 || index >= byIndex.length) return NONE;
        int record = byIndex[index];
        return record < end() && entity[record] == owner ? record : NONE;
    }

    final int allocate(long owner) {
        int record = allocate();
        entity[record] = owner;
        remember(record);
        return record;
    }

    final void release(int record) {
        entity[record] = Entities.NONE;
        free(record);
    }

    @Override
    void grown(int newCapacity) {
        entity = Arrays.copyOf(entity, newCapacity);
    }

    @Override
    public void save(StateBuffer out) {
        super.save(out);
        out.putLongs(entity, end());
    }

    @Override
    public void load(StateBuffer in) {
        super.load(in);
        in.getLongs(entity, end());
        for (int record = 0; record < end(); record++) {
            if (entity[record] != Entities.NONE) remember(record);
        }
    }

    private void remember(int record) {
        int index = Entities.index(entity[record]);
        if (index >= byIndex.length) byIndex = Arrays.copyOf(byIndex, Math.max(index + 1, 2 * byIndex.length));
        byIndex[index] = record;
    }
}
