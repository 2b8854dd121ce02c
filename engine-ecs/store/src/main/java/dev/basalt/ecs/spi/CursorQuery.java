package dev.basalt.ecs.spi;

import dev.basalt.ecs.Query;
import dev.basalt.ecs.internal.EntityIndex;
import dev.basalt.ecs.internal.RowIterator;
import dev.basalt.ecs.internal.SelectionQuery;
import dev.basalt.ecs.internal.Table;
import java.util.Iterator;

/**
 * The base of generated queries. Each cursor class has its own, so that the JIT inlines {@link Query#get} at a call
 * site and never allocates the cursor.
 *
 * @param <V> the cursor
 */
public abstract class CursorQuery<V extends Cursor> extends SelectionQuery<V> {
    /** Creates a query that the engine binds before use. */
    protected CursorQuery() {}

    /** Returns the place of a matching entity, marking it changed if the query writes. */
    protected final long locate(long entity) {
        return selection().locate(entity);
    }

    /** Returns the columns of a place. */
    protected final Columns columnsAt(long place) {
        return selection().columnAt(place).data;
    }

    /** Returns the row of a place. */
    protected static int rowAt(long place) {
        return EntityIndex.row(place);
    }

    /** Returns columns for a cursor to start on. */
    protected final Columns emptyColumns() {
        return selection().emptyColumns();
    }

    /** Returns an iterator that moves the view over every row. */
    protected final <R extends RowCursor> Iterator<R> rows(R view) {
        return new RowIterator<>(selection()) {
            @Override
            public R next() {
                view.row = advance(1);
                view.columns = column().data;
                return view;
            }
        };
    }

    /** Returns an iterator that moves the columns over every range of rows. */
    protected final <R extends RangeCursor> Iterator<R> ranges(R range) {
        return new RowIterator<>(selection()) {
            @Override
            public R next() {
                range.row = advance(Table.RANGE_ROWS);
                range.endRow = position();
                range.columns = column().data;
                return range;
            }
        };
    }
}
