package dev.basalt.ecs.internal;

import dev.basalt.ecs.Entities;

/**
 * Despawns from one table that has no object components, in a world with no despawn hooks. Guessing the table lets the
 * processor start on the row while it still waits for the entity's place.
 */
final class RepeatedDespawn {
    private final Table table;
    private final Store store;
    private final EntityIndex index;
    private final boolean local;
    private final Phase refusedPhase;

    RepeatedDespawn(Store store, Table table) {
        this.store = store;
        this.table = table;
        local = table.local;
        index = local ? store.local : store.simulated;
        refusedPhase = local ? Phase.TICK : Phase.FRAME;
    }

    /** Returns false, having done nothing, unless the entity is in this table and may simply go. */
    boolean despawn(long entity) {
        Table source = table;
        Store world = store;
        EntityIndex ids = index;
        long place = ids.locate(entity);
        boolean possible = place != EntityIndex.DEAD
                && EntityIndex.table(place) == source.id
                && Entities.isLocal(entity) == local
                && !source.watched
                && !world.locked
                && world.phase != refusedPhase;
        if (!possible) return false;
        source.removeRow(EntityIndex.row(place), ids, world.version);
        ids.remove(entity);
        world.moves++;
        return true;
    }
}
