package dev.basalt.ecs.spi;

/**
 * Stores a list of records in a row of one table, until that table grows. Each link holds one component's arrays and
 * calls the next from its own class, which lets the JIT inline the chain.
 */
public abstract class RowSink {
    /** For generated code. */
    protected RowSink() {}

    /** Stores the values from an index on. It returns false, perhaps having stored some, if one has another type. */
    public abstract boolean write(int row, Object[] values, int index);
}
