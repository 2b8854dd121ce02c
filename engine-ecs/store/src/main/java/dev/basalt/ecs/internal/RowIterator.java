package dev.basalt.ecs.internal;

import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Walks the rows of a selection. Subclasses turn them into values. */
public abstract class RowIterator<V> implements Iterator<V> {
    private final Selection selection;
    private final int tableCount;
    private final int moves;
    private int nextTable;
    private int position;
    private int size;

    @SuppressWarnings("NullAway.Init") // Read only after advance(), which sets it.
    private Column column;

    protected RowIterator(Selection selection) {
        this.selection = selection;
        tableCount = selection.open();
        moves = selection.store.moves;
    }

    @Override
    public final boolean hasNext() {
        if (moves != selection.store.moves) {
            throw new ConcurrentModificationException("Entities were spawned, despawned or given other components"
                    + " during a query's loop. Loop over query.entities() instead, or use Commands.");
        }
        return position < size || nextTable();
    }

    /** Moves over up to so many rows of one table, and returns the first of them. */
    protected final int advance(int rows) {
        if (position >= size && !hasNext()) throw new NoSuchElementException();
        int first = position;
        position = Math.min(size, first + rows);
        return first;
    }

    protected final int position() {
        return position;
    }

    protected final Column column() {
        return column;
    }

    private boolean nextTable() {
        while (nextTable < tableCount) {
            Table table = selection.matches.table(nextTable++);
            if (table.size == 0) continue;
            column = table.column(selection.component);
            selection.touch(column);
            position = 0;
            size = table.size;
            return true;
        }
        return false;
    }
}
