package dev.basalt.ecs.spi;

/** The base of a component's columns class: raw arrays, of which only a range of rows may be touched. */
public abstract class RangeCursor extends Cursor {
    int endRow;

    /** Starts with an empty range. */
    protected RangeCursor(Columns columns) {
        super(columns);
    }

    /** Returns the first row of the range. */
    public final int firstRow() {
        return row;
    }

    /** Returns the row after the last of the range. */
    public final int endRow() {
        return endRow;
    }

    /** Returns the entity of each row. The array must not be changed. */
    public final long[] entities() {
        return columns.entities;
    }
}
