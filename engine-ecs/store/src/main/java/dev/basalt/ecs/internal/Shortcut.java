package dev.basalt.ecs.internal;

import dev.basalt.ecs.Entities;

/**
 * A structural change to one table, with all its look-ups done, kept in the hope that the next call is the same. Each
 * kind checks its guess, and does nothing if that is wrong. Guessing the table also lets the processor start on a row
 * while it still waits for the entity's place.
 */
abstract class Shortcut {
    final Store store;
    final Table table;
    final EntityIndex index;
    private final boolean local;
    private final Phase refusedPhase;

    Shortcut(Store store, Table table) {
        this.store = store;
        this.table = table;
        local = table.local;
        index = local ? store.local : store.simulated;
        refusedPhase = local ? Phase.TICK : Phase.FRAME;
    }

    final boolean isWritable() {
        return !store.locked && store.phase != refusedPhase;
    }

    /** Returns the entity's row, or -1 unless it is in this table and may be changed now. */
    final int rowToChange(long entity) {
        long place = index.locate(entity);
        boolean here =
                place != EntityIndex.DEAD && EntityIndex.table(place) == table.id && Entities.isLocal(entity) == local;
        return here && isWritable() ? EntityIndex.row(place) : -1;
    }
}
