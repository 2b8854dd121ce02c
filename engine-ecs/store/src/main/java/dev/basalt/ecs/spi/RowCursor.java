package dev.basalt.ecs.spi;

/** The base of a component's view and mut. */
public abstract class RowCursor extends Cursor {
    /** Starts at the first row. */
    protected RowCursor(Columns columns) {
        super(columns);
    }

    /** Returns the entity whose component this is. */
    public final long entity() {
        return columns.entities[row];
    }
}
