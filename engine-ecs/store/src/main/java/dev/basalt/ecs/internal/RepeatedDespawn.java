package dev.basalt.ecs.internal;

/** Despawns from a table that has no object components, in a world with no despawn hooks. */
final class RepeatedDespawn extends Shortcut {
    RepeatedDespawn(Store store, Table table) {
        super(store, table);
    }

    boolean despawn(long entity) {
        int row = rowToChange(entity);
        if (row < 0 || table.watched) return false;
        table.removeRow(row, index, store.version);
        index.remove(entity);
        store.moves++;
        return true;
    }
}
