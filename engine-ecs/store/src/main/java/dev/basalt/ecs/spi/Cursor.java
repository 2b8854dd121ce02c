package dev.basalt.ecs.spi;

/** A position in the columns of one component: the base of generated views and columns classes. */
public abstract class Cursor {
    /** The arrays. */
    protected Columns columns;
    /** The row, or the first row of a range. */
    protected int row;

    Cursor(Columns columns) {
        this.columns = columns;
    }
}
